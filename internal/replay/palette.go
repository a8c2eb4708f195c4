package replay

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// maxOpaqueColors leaves one of a GIF's 256 colours for transparency.
const maxOpaqueColors = 255

// colorCounts says how common each colour is.
type colorCounts map[color.RGBA]int

// add counts a run of equal pixels only once, so that fine detail weighs more than a large plain area.
func (c colorCounts) add(picture *image.RGBA) {
	var previous color.RGBA
	for i := range picture.Rect.Dx() * picture.Rect.Dy() {
		pixel := pixelAt(picture, i)
		if pixel != previous {
			c[pixel]++
		}
		previous = pixel
	}
}

// commonestFirst breaks ties by the colours themselves, so that the same game always gives the same file.
func (c colorCounts) commonestFirst() []color.RGBA {
	return slices.SortedFunc(maps.Keys(c), func(a, b color.RGBA) int {
		if c[a] != c[b] {
			return cmp.Compare(c[b], c[a])
		}
		return slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B})
	})
}

// palette holds the colours of a GIF.
type palette struct {
	// colors starts with the transparent one, so a new frame is transparent all over.
	colors color.Palette
	// indexes remembers the answers of indexOf, as searching for the nearest colour is slow.
	indexes map[color.RGBA]uint8
}

func newPalette(counts colorCounts) *palette {
	p := &palette{colors: color.Palette{color.Transparent}, indexes: map[color.RGBA]uint8{}}
	common := counts.commonestFirst()
	for _, c := range common[:min(len(common), maxOpaqueColors)] {
		p.colors = append(p.colors, c)
	}
	return p
}

// indexOf returns the index of the nearest opaque colour.
func (p *palette) indexOf(c color.RGBA) uint8 {
	index, known := p.indexes[c]
	if !known {
		opaque := p.colors[1:]
		index = uint8(1 + opaque.Index(c))
		p.indexes[c] = index
	}
	return index
}
