package replay

import (
	"image"
	"image/color"
	"image/gif"
	"io"

	"github.com/botcade/botcade/sprites"
)

const (
	// maxFrames bounds the size of a GIF, and the memory that it takes to make one. A longer game is sped up.
	maxFrames = 300
	// ticksPerFrame gives the window's speed: 3 of its 60 ticks a second last as long as frameDelay.
	ticksPerFrame = 3
)

// A GIF says how long each frame shows in hundredths of a second.
const (
	firstFrameDelay = 50
	frameDelay      = 5
	lastFrameDelay  = 250
)

// WriteGIF writes an animation of the game between two numbers of steps.
func (p *Playback) WriteGIF(out io.Writer, skin *sprites.Skin, from, to int) error {
	ticks := p.countTicks(from, to)
	ticksToFit := (ticks + maxFrames - 1) / maxFrames // This rounds up.
	ticksBetweenFrames := max(ticksPerFrame, ticksToFit)
	builder := gifBuilder{palette: newPalette(p.sampleColors(skin, from, to))}

	p.Seek(from)
	builder.addFrame(p.Image(skin), firstFrameDelay)
	for tick := 1; p.tick(to); tick++ {
		if tick%ticksBetweenFrames == 0 {
			builder.addFrame(p.Image(skin), frameDelay)
		}
	}
	builder.addFrame(p.Image(skin), lastFrameDelay)
	return gif.EncodeAll(out, &builder.animation)
}

// tick moves the animation on, or takes the next step if the animation is over.
// It reports false once there is nothing more to show up to the last step.
func (p *Playback) tick(lastStep int) bool {
	if p.Picture.Animate(1) {
		return true
	}
	if p.Cursor.Steps >= lastStep {
		return false
	}
	return p.Forward()
}

func (p *Playback) countTicks(from, to int) int {
	p.Seek(from)
	ticks := 0
	for p.tick(to) {
		ticks++
	}
	return ticks
}

// sampleColors counts the colours at evenly spaced moments. With pixel art, a few moments show nearly all of them.
func (p *Playback) sampleColors(skin *sprites.Skin, from, to int) colorCounts {
	const intervals = 12
	counts := colorCounts{}
	for i := 0; i <= intervals; i++ {
		p.Seek(from + (to-from)*i/intervals)
		counts.add(p.Image(skin))
	}
	return counts
}

// gifBuilder collects the frames of a GIF.
type gifBuilder struct {
	animation gif.GIF
	palette   *palette
	previous  *image.RGBA
}

// addFrame leaves transparent the pixels that have not changed, which makes the file much smaller.
func (b *gifBuilder) addFrame(picture *image.RGBA, delay int) {
	frame := image.NewPaletted(picture.Rect, b.palette.colors)
	for i := range frame.Pix {
		pixel := pixelAt(picture, i)
		if b.previous == nil || pixel != pixelAt(b.previous, i) {
			frame.Pix[i] = b.palette.indexOf(pixel)
		}
	}
	b.animation.Image = append(b.animation.Image, frame)
	b.animation.Delay = append(b.animation.Delay, delay)
	b.previous = picture
}

// pixelAt returns pixel i of a picture, counted row by row. A GIF has no half-transparent colours, so it is opaque.
func pixelAt(picture *image.RGBA, i int) color.RGBA {
	const bytesPerPixel = 4
	channels := picture.Pix[i*bytesPerPixel:]
	return color.RGBA{R: channels[0], G: channels[1], B: channels[2], A: 255}
}
