package lines

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-8 or UTF-16, with or without a byte-order mark, into plain UTF-8.
func Decode(data []byte) ([]byte, error) {
	// A byte-order mark names the encoding, so it overrides the guess.
	decoder := unicode.BOMOverride(guessEncoding(data).NewDecoder())
	text, _, err := transform.Bytes(decoder, data)
	return text, err
}

// guessEncoding assumes that the text starts with an ASCII character.
// UTF-16 writes that as two bytes, of which one is zero.
func guessEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) > 0 && data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	default:
		return unicode.UTF8
	}
}
