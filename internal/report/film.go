package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// maxFrames bounds a film. A longer game shows every few steps.
const maxFrames = 450

// film is a game as the one renderer drew it, for the page's script to paint
// again. It is a sprites.Canvas, so the page knows no rules.
type film struct {
	Width, Height int
	// Images are PNG files. Each frame lists its strokes by their places in Strokes.
	Images   [][]byte
	Strokes  []filmStroke
	Frames   [][]int
	Captions []string
	// Faults lists the frames in which one happened.
	Faults []int

	imageIndex  map[tintedImage]int
	strokeIndex map[filmStroke]int
}

// filmStroke is what (an image's index, fill or clip), x, y, width, height, and a colour as 0xRRGGBBAA.
type filmStroke [6]int64

const (
	fillStroke = -1
	clipStroke = -2
)

type tintedImage struct {
	image *image.RGBA
	tint  color.NRGBA
}

func (f *film) add(what int, r image.Rectangle, c color.NRGBA) {
	stroke := filmStroke{int64(what), int64(r.Min.X), int64(r.Min.Y), int64(r.Dx()), int64(r.Dy()), int64(c.R)<<24 | int64(c.G)<<16 | int64(c.B)<<8 | int64(c.A)}
	index, known := f.strokeIndex[stroke]
	if !known {
		index = len(f.Strokes)
		f.strokeIndex[stroke], f.Strokes = index, append(f.Strokes, stroke)
	}
	f.Frames[len(f.Frames)-1] = append(f.Frames[len(f.Frames)-1], index)
}

func (f *film) Fill(r image.Rectangle, c color.NRGBA) { f.add(fillStroke, r, c) }
func (f *film) Clip(r image.Rectangle)                { f.add(clipStroke, r, color.NRGBA{}) }

func (f *film) Text(text string, at image.Point, scale int, c color.NRGBA) {
	sprites.DrawGlyphs(f, text, at, scale, c)
}

func (f *film) Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA) {
	key := tintedImage{img, color.NRGBA{tint.R, tint.G, tint.B, 255}}
	index, known := f.imageIndex[key]
	if !known {
		var file bytes.Buffer
		_ = png.Encode(&file, sprites.Tinted(img, key.tint)) // Writing to memory cannot fail.
		index = len(f.Images)
		f.imageIndex[key], f.Images = index, append(f.Images, file.Bytes())
	}
	f.add(index, r, color.NRGBA{A: tint.A})
}

// shoot returns a game's film as JSON, gzipped, in base64.
func shoot(playback *replay.Playback, skin *sprites.Skin) (string, error) {
	f := &film{Width: replay.Size.X, Height: replay.Size.Y, Faults: []int{}, imageIndex: map[tintedImage]int{}, strokeIndex: map[filmStroke]int{}}
	stride := max(1, (playback.Steps+maxFrames-1)/maxFrames)
	for step := 0; step < playback.Steps+stride; step += stride {
		from := playback.Cursor.Played
		playback.Seek(step)
		caption, faulty := "", false
		for n := from; n < playback.Cursor.Played && !faulty; n++ {
			if details := playback.Details(n); details != "" || n == from {
				caption, faulty = fmt.Sprintf("%s\n%.400s", playback.Title(n), details), playback.Record.Decisions[n].Fault != nil
			}
		}
		if faulty {
			f.Faults = append(f.Faults, len(f.Frames))
		}
		f.Frames, f.Captions = append(f.Frames, nil), append(f.Captions, caption)
		playback.Draw(f, skin)
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(zipper).Encode(f), zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
