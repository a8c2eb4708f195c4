package sprites

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
)

// LineHeight is the height of a line of text at scale 1.
const LineHeight = 16

const baseline = 12

type glyph struct {
	// image is white, and nil for a blank.
	image   *image.RGBA
	area    image.Rectangle
	advance int
}

var glyphs = struct {
	sync.Mutex
	byRune map[rune]glyph
}{byRune: map[rune]glyph{}}

func glyphOf(r rune) glyph {
	switch {
	case unicode.IsSpace(r):
		r = ' '
	case !unicode.IsGraphic(r) || r > 0xffff:
		r = '?'
	}
	glyphs.Lock()
	defer glyphs.Unlock()
	g, known := glyphs.byRune[r]
	if !known {
		area, mask, corner, advance, ok := bitmapfont.Face.Glyph(fixed.P(0, baseline), r)
		g = glyph{area: area, advance: advance.Round()}
		if ok && r != ' ' {
			g.image = image.NewRGBA(image.Rectangle{Max: area.Size()})
			draw.DrawMask(g.image, g.image.Rect, image.White, image.Point{}, mask, corner, draw.Src)
		}
		glyphs.byRune[r] = g
	}
	return g
}

// DrawGlyphs draws text as sprites: all that a Canvas needs for its Text.
func DrawGlyphs(c Canvas, text string, at image.Point, scale int, tint color.NRGBA) {
	for _, r := range text {
		g := glyphOf(r)
		if g.image != nil {
			c.Sprite(g.image, image.Rectangle{g.area.Min.Mul(scale), g.area.Max.Mul(scale)}.Add(at), tint)
		}
		at.X += g.advance * scale
	}
}

// TextWidth is the width of a line at scale 1.
func TextWidth(text string) int {
	width := 0
	for _, r := range text {
		width += glyphOf(r).advance
	}
	return width
}

// fitting returns how many bytes of text fit into a width.
func fitting(text string, width int) int {
	for i, r := range text {
		if width -= glyphOf(r).advance; width < 0 {
			return i
		}
	}
	return len(text)
}

// Shorten cuts a line to a width, with an ellipsis.
func Shorten(text string, width int) string {
	if fitting(text, width) == len(text) {
		return text
	}
	return text[:fitting(text, width-TextWidth("…"))] + "…"
}

// Wrap breaks text into lines of at most a width, between words where it can.
func Wrap(text string, width int) []string {
	var lines []string
	width = max(width, LineHeight)
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		for {
			end := fitting(line, width)
			if end == len(line) {
				break
			}
			next := end
			if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
				end, next = space, space+1
			}
			lines, line = append(lines, line[:end]), line[next:]
		}
		lines = append(lines, line)
	}
	return lines
}
