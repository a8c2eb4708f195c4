// Package lines reads text files however an editor saved them.
package lines

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns UTF-8 or UTF-16, with or without a byte-order mark, into plain UTF-8.
func Decode(data []byte) ([]byte, error) {
	fallback := unicode.UTF8
	switch bytes.IndexByte(data[:min(2, len(data))], 0) {
	case 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	return text, err
}

// Reader hands out the lines that are not blank, trimmed, and words errors with their number.
type Reader struct {
	rest   string
	number int
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// New returns a Reader for a file's content.
func New(data []byte) (*Reader, error) {
	text, err := Decode(data)
	return &Reader{rest: lineEnds.Replace(string(text))}, err
}

// Next returns the next line, or false at the end.
func (r *Reader) Next() (string, bool) {
	for r.rest != "" {
		var line string
		line, r.rest, _ = strings.Cut(r.rest, "\n")
		r.number++
		if line = strings.TrimSpace(line); line != "" {
			return line, true
		}
	}
	return "", false
}

// Need returns the next line, which must exist and holds what.
func (r *Reader) Need(what string) (string, error) {
	line, ok := r.Next()
	if !ok {
		r.number++
		return "", r.Errorf("the file ends here; add %s", what)
	}
	return line, nil
}

// Ints reads a line of exactly n integers, which are what.
func (r *Reader) Ints(n int, what string) ([]int, error) {
	line, err := r.Need(what)
	if err != nil {
		return nil, err
	}
	fields := strings.Fields(line)
	if len(fields) != n {
		return nil, r.Errorf("expected %s (%d numbers), but found %d in %.40q", what, n, len(fields), line)
	}
	values := make([]int, n)
	for i, field := range fields {
		if values[i], err = strconv.Atoi(field); err != nil {
			return nil, r.Errorf("expected %s, but %.40q is not a whole number of a usable size", what, field)
		}
	}
	return values, nil
}

// End fails if any text is left.
func (r *Reader) End() error {
	if line, ok := r.Next(); ok {
		return r.Errorf("unexpected %.40q after the end; remove it, or correct the size on the first line", line)
	}
	return nil
}

// Errorf words an error about the line last read.
func (r *Reader) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", r.number, fmt.Errorf(format, args...))
}
