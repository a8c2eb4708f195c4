package replay

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"

	"github.com/botcade/botcade/sprites"
)

const (
	// maxFrames bounds a GIF, and the memory to make it; a longer game is sped up.
	maxFrames = 300
	// frameTicks is a frame's length at 60 ticks a second; frameDelay is that in hundredths.
	frameTicks, frameDelay = 3, 5
	endDelay               = 250
	stillDelay             = 50
)

// WriteGIF animates the steps from one to another.
func (r *Playback) WriteGIF(out io.Writer, skin *sprites.Skin, from, to int) error {
	// A game's length in ticks counts its animations, and at least one for each step.
	ticks := 0
	for r.Seek(from); r.Cursor.Steps < to && r.Forward(); ticks++ {
		for r.Picture.Animate(1) {
			ticks++
		}
	}
	stride := max(frameTicks, (ticks+maxFrames-1)/maxFrames)
	film := gifFilm{indexes: map[color.RGBA]uint8{}}
	film.choosePalette(r, skin, from, to)
	r.Seek(from)
	film.add(r.Image(skin), stillDelay)
	for tick := 1; r.Picture.Animate(1) || r.Cursor.Steps < to && r.Forward(); tick++ {
		if tick%stride == 0 {
			film.add(r.Image(skin), frameDelay)
		}
	}
	film.add(r.Image(skin), endDelay)
	return gif.EncodeAll(out, &film.GIF)
}

type gifFilm struct {
	gif.GIF
	// palette's first colour is transparent, for what has not changed.
	palette  color.Palette
	indexes  map[color.RGBA]uint8
	previous *image.RGBA
}

// choosePalette takes the commonest colours of some moments, which for pixel art is nearly all of them.
func (f *gifFilm) choosePalette(r *Playback, skin *sprites.Skin, from, to int) {
	const samples = 12
	counts := map[color.RGBA]int{}
	for i := range samples + 1 {
		r.Seek(from + (to-from)*i/samples)
		pixels := r.Image(skin).Pix
		for at := 0; at < len(pixels); at += 4 {
			if at == 0 || [4]byte(pixels[at:]) != [4]byte(pixels[at-4:]) {
				counts[color.RGBA{pixels[at], pixels[at+1], pixels[at+2], 255}]++
			}
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B))
	})
	f.palette = color.Palette{color.Transparent}
	for _, c := range common[:min(255, len(common))] {
		f.palette = append(f.palette, c)
	}
}

func (f *gifFilm) add(picture *image.RGBA, delay int) {
	frame := image.NewPaletted(picture.Rect, f.palette)
	for i := range frame.Pix {
		pixel := [4]byte(picture.Pix[4*i:])
		if f.previous != nil && pixel == [4]byte(f.previous.Pix[4*i:]) {
			continue
		}
		c := color.RGBA{pixel[0], pixel[1], pixel[2], 255}
		if f.indexes[c] == 0 {
			f.indexes[c] = uint8(1 + f.palette[1:].Index(c))
		}
		frame.Pix[i] = f.indexes[c]
	}
	f.Image, f.Delay, f.previous = append(f.Image, frame), append(f.Delay, delay), picture
}
