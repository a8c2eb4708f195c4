package devices

import (
	"fmt"
	"strings"
	"unicode"
)

// longestPaste is in bytes. It is enough for the longest path.
const longestPaste = 4096

// pastedLine returns the first line of the clipboard's text that is not empty, without what cannot be shown.
func pastedLine(text string) (string, error) {
	line := strings.TrimLeft(text, "\r\n")
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	if len(line) > longestPaste {
		return "", fmt.Errorf("cannot paste a line of more than %d bytes", longestPaste)
	}
	return strings.Map(printable, line), nil
}

// printable is for strings.Map, which drops a character for -1.
func printable(character rune) rune {
	switch {
	case character == '\t':
		return ' '
	case unicode.IsGraphic(character):
		return character
	default:
		return -1
	}
}
