package sprites

import (
	"image"
	"image/color"
	"sync"
	"unicode"
)

// lastFontRune is the highest character that the font can have.
const lastFontRune = 0xffff

// glyph is the picture of one character.
type glyph struct {
	// image is white, so that a tint can give it any colour. It is nil for a blank.
	image *image.RGBA
	// area is where the image goes, measured from the top left corner of the character's place.
	area image.Rectangle
	// advance is how far to the right the next character starts.
	advance int
}

// The cache holds every glyph that has been used.
var (
	glyphCacheMu sync.Mutex
	glyphCache   = map[rune]glyph{}
)

// glyphOf gives a question mark for a character that cannot be shown.
func glyphOf(r rune) glyph {
	switch {
	case unicode.IsSpace(r):
		r = ' '
	case !unicode.IsGraphic(r) || r > lastFontRune:
		r = '?'
	}
	glyphCacheMu.Lock()
	defer glyphCacheMu.Unlock()
	g, cached := glyphCache[r]
	if cached {
		return g
	}
	// A stand-in is not cached, so the real character shows as soon as it has come.
	if !fontHas(r) {
		return standInGlyph()
	}
	g = renderGlyph(r)
	glyphCache[r] = g
	return g
}

var standInGlyph = sync.OnceValue(func() glyph { return renderGlyph('?') })

// DrawGlyphs draws text as one sprite for each character. A Canvas can implement Text by calling it.
func DrawGlyphs(c Canvas, text string, at image.Point, scale int, tint color.NRGBA) {
	for _, r := range text {
		g := glyphOf(r)
		if g.image != nil {
			scaled := image.Rectangle{
				Min: g.area.Min.Mul(scale),
				Max: g.area.Max.Mul(scale),
			}
			c.Sprite(g.image, scaled.Add(at), tint)
		}
		at.X += g.advance * scale
	}
}
