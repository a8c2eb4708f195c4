package homework

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// plainLineEnds also drops the Ctrl+Z with which some Windows tools end a file.
var plainLineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// cleanText returns a source file as UTF-8 with plain line ends.
//
// What is not Unicode is read as Big5, the course's own code page. There the second byte of a character may be a
// backslash, which would join a comment to the next line, or keep a string open. Other code pages come out with the
// wrong letters in their comments and strings, but compile just as well.
func cleanText(data []byte) ([]byte, error) {
	var withoutMark transform.Transformer = transform.Nop
	if !utf8.Valid(data) {
		withoutMark = traditionalchinese.Big5.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(withoutMark), data)
	if err != nil {
		return nil, err
	}
	return []byte(plainLineEnds.Replace(strings.ToValidUTF8(string(text), "\ufffd"))), nil
}
