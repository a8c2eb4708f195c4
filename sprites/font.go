//go:build !botcade_site

package sprites

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// baseline is how far below the top of a line the letters stand.
const baseline = 12

// fontHas reports whether the part of the font that holds a character is at hand. Here all of it is built in.
func fontHas(rune) bool {
	return true
}

func renderGlyph(r rune) glyph {
	area, mask, maskCorner, advance, ok := bitmapfont.Face.Glyph(fixed.P(0, baseline), r)
	g := glyph{area: area, advance: advance.Round()}
	if ok && r != ' ' {
		g.image = image.NewRGBA(image.Rectangle{Max: area.Size()})
		draw.DrawMask(g.image, g.image.Rect, image.White, image.Point{}, mask, maskCorner, draw.Src)
	}
	return g
}
