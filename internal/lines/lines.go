// Package lines reads text files however an editor saved them.
package lines

import (
	"fmt"
	"strconv"
	"strings"
)

// Reader returns the lines of a text one by one. It trims them, skips the blank
// ones, and counts them so that an error can name its line.
type Reader struct {
	rest       string
	lineNumber int
}

// lineEndReplacer turns every kind of line end into "\n".
var lineEndReplacer = strings.NewReplacer(
	"\r\r\n", "\n", // A Windows line end that was converted a second time.
	"\r\n", "\n",
	"\r", "\n",
	"\x1a", "", // Some Windows tools end a file with Ctrl+Z.
)

// New returns a Reader for a file's content.
func New(data []byte) (*Reader, error) {
	text, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return &Reader{rest: lineEndReplacer.Replace(string(text))}, nil
}

// Next returns the next line, or false at the end.
func (r *Reader) Next() (string, bool) {
	for r.rest != "" {
		line, rest, _ := strings.Cut(r.rest, "\n")
		r.rest = rest
		r.lineNumber++
		line = strings.TrimSpace(line)
		if line != "" {
			return line, true
		}
	}
	return "", false
}

// Rest returns the text that has not been read. Empty lines stand for those that have, so that another Reader
// gives each line its number in the file.
func (r *Reader) Rest() string {
	return strings.Repeat("\n", r.lineNumber) + r.rest
}

// Line returns the number of the line last read.
func (r *Reader) Line() int {
	return r.lineNumber
}

// Need returns the next line, which must exist. The error uses what to say what is missing.
func (r *Reader) Need(what string) (string, error) {
	line, ok := r.Next()
	if !ok {
		r.lineNumber++
		return "", r.Errorf("the file ends here; add %s", what)
	}
	return line, nil
}

// Ints reads a line of exactly n integers. The error uses what to say what was expected.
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
		values[i], err = strconv.Atoi(field)
		if err != nil {
			return nil, r.Errorf("expected %s, but %.40q is not a whole number of a usable size", what, field)
		}
	}
	return values, nil
}

// End returns an error if any text is left.
func (r *Reader) End() error {
	if line, ok := r.Next(); ok {
		return r.Errorf("unexpected %.40q after the end; remove it, or correct the size on the first line", line)
	}
	return nil
}

// Errorf is like fmt.Errorf, but starts the message with the number of the line last read.
func (r *Reader) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", r.lineNumber, fmt.Errorf(format, args...))
}
