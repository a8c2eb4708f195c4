//go:build botcade_site

package sprites

import "github.com/botcade/botcade/internal/sitefile"

// fontHas reports whether the part of the font that holds a character is at hand. If not, its download starts.
func fontHas(r rune) bool {
	return sitefile.Request(sitefile.FontFileOf(r))
}

func renderGlyph(r rune) glyph {
	file := sitefile.Await(sitefile.FontFileOf(r))
	picture := sitefile.ReadGlyph(file, r)
	g := glyph{area: picture.Rect, advance: picture.Rect.Dx()}
	if r != ' ' {
		g.image = picture
	}
	return g
}
