package report

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/sprites"
)

// These kinds of stroke draw no image. pages/player.js has the same numbers.
const (
	fillStroke = -1
	clipStroke = -2
)

// stroke is one call to a canvas.
type stroke struct {
	// kind is fillStroke, clipStroke or the index of an image.
	kind  int
	area  image.Rectangle
	color color.NRGBA
}

type tintedImage struct {
	image *image.RGBA
	tint  color.NRGBA
}

// recordingCanvas is a sprites.Canvas that writes down what is drawn on it.
// One frame is much like the next, so it keeps each different stroke and image only once.
type recordingCanvas struct {
	strokes     []stroke
	strokeIndex map[stroke]int
	images      []tintedImage
	imageIndex  map[tintedImage]int
	// frame has the indexes of the strokes that were drawn since the last call to finishFrame.
	frame []int
}

func newRecordingCanvas() *recordingCanvas {
	return &recordingCanvas{strokeIndex: map[stroke]int{}, imageIndex: map[tintedImage]int{}}
}

// finishFrame returns the strokes of the current frame, and starts an empty one.
func (c *recordingCanvas) finishFrame() []int {
	frame := c.frame
	c.frame = nil
	return frame
}

func (c *recordingCanvas) add(s stroke) {
	index, known := c.strokeIndex[s]
	if !known {
		index = len(c.strokes)
		c.strokes = append(c.strokes, s)
		c.strokeIndex[s] = index
	}
	c.frame = append(c.frame, index)
}

func (c *recordingCanvas) Fill(area image.Rectangle, fill color.NRGBA) {
	c.add(stroke{kind: fillStroke, area: area, color: fill})
}

func (c *recordingCanvas) Clip(area image.Rectangle) {
	c.add(stroke{kind: clipStroke, area: area})
}

func (c *recordingCanvas) Text(text string, at image.Point, scale int, ink color.NRGBA) {
	sprites.DrawGlyphs(c, text, at, scale, ink)
}

// Sprite keeps an image for each tint, because a browser's canvas can fade an image but cannot tint it.
func (c *recordingCanvas) Sprite(img *image.RGBA, area image.Rectangle, tint color.NRGBA) {
	opaqueTint := color.NRGBA{R: tint.R, G: tint.G, B: tint.B, A: 255}
	tinted := tintedImage{image: img, tint: opaqueTint}
	index, known := c.imageIndex[tinted]
	if !known {
		index = len(c.images)
		c.images = append(c.images, tinted)
		c.imageIndex[tinted] = index
	}
	c.add(stroke{kind: index, area: area, color: color.NRGBA{A: tint.A}})
}
