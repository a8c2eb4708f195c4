package sitefile

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

func TestEveryCharacterLooksAsInTheBuiltInFont(t *testing.T) {
	files := map[string]string{}
	for name, data := range FontFiles(bitmapfont.Face) {
		files[name] = string(data)
	}
	topLeft := fixed.Point26_6{Y: bitmapfont.Face.Metrics().Ascent}
	for r := rune(0); r <= lastRune; r++ {
		area, mask, corner, advance, _ := bitmapfont.Face.Glyph(topLeft, r)
		want := image.NewRGBA(area)
		draw.DrawMask(want, area, image.White, image.Point{}, mask, corner, draw.Src)
		got := ReadGlyph(files[FontFileOf(r)], r)
		if got.Rect != area || got.Rect.Dx() != advance.Round() || !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("%U differs", r)
		}
	}
}
