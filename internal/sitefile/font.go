package sitefile

import (
	"encoding/binary"
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// A font file has a record for each character in turn: a byte for its width, and then two bytes for each row of
// pixels. The format has no version, because a site's files and its program always come from one build.
const (
	glyphHeight = 16
	recordSize  = 1 + 2*glyphHeight

	// firstAsianRune is where Chinese, Japanese and Korean begin. They are nine tenths of the font.
	firstAsianRune = 0x2e80
	lastRune       = 0xffff
)

// FontFileOf names the file that has a character.
func FontFileOf(r rune) string {
	if r < firstAsianRune {
		return CommonFont
	}
	return AsianFont
}

// FontFiles returns a font's files by their names. Its characters must be 16 pixels high, and at most as wide.
func FontFiles(face font.Face) map[string][]byte {
	files := map[string][]byte{}
	for r := rune(0); r <= lastRune; r++ {
		name := FontFileOf(r)
		files[name] = appendGlyph(files[name], face, r)
	}
	return files
}

func appendGlyph(file []byte, face font.Face, r rune) []byte {
	area, mask, corner, _, _ := face.Glyph(fixed.Point26_6{}, r)
	file = append(file, byte(area.Dx()))
	for y := range glyphHeight {
		var row uint16
		for x := range area.Dx() {
			_, _, _, alpha := mask.At(corner.X+x, corner.Y+y).RGBA()
			if alpha != 0 {
				row |= 1 << x
			}
		}
		file = binary.LittleEndian.AppendUint16(file, row)
	}
	return file
}

// ReadGlyph returns a character in white. file is the one that FontFileOf names.
func ReadGlyph(file string, r rune) *image.RGBA {
	index := int(r)
	if r >= firstAsianRune {
		index -= firstAsianRune
	}
	record := []byte(file[index*recordSize : (index+1)*recordSize])
	width := int(record[0])
	rows := record[1:]

	picture := image.NewRGBA(image.Rect(0, 0, width, glyphHeight))
	for y := range glyphHeight {
		row := binary.LittleEndian.Uint16(rows[2*y:])
		for x := range width {
			if row&(1<<x) != 0 {
				picture.Set(x, y, color.White)
			}
		}
	}
	return picture
}
