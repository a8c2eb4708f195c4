package tournament

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// readPGNPart returns the next game of a PGN file, or the next paragraph of whatever else it holds, with the blank
// lines that follow. It returns "" at the end.
func readPGNPart(in *bufio.Reader) (string, error) {
	var part strings.Builder
	// The tags end at the first line that is none, and the moves at the first blank line after them.
	tagsOver, hasMoves, movesOver := false, false, false
	for {
		next, err := in.Peek(1)
		if errors.Is(err, io.EOF) {
			return part.String(), nil
		}
		if err != nil {
			return "", err
		}
		isTag := next[0] == '['
		isBlank := next[0] == '\n' || next[0] == '\r'
		if (isTag && tagsOver) || (!isBlank && movesOver) {
			return part.String(), nil
		}
		line, err := in.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		part.WriteString(line)
		switch {
		case isBlank:
			tagsOver = true
			movesOver = hasMoves
		case !isTag:
			tagsOver = true
			hasMoves = true
		}
	}
}

// tagValue returns the value of a tag that has no quote in it, and that is not a game's first.
func tagValue(text, name string) (string, bool) {
	_, rest, found := strings.Cut(text, "\n["+name+` "`)
	value, _, _ := strings.Cut(rest, `"`)
	return value, found
}

// missingBlankLine returns what must follow a text before another game can.
func missingBlankLine(text string) string {
	switch {
	case strings.HasSuffix(text, "\n\n"), strings.HasSuffix(text, "\n\r\n"):
		return ""
	case strings.HasSuffix(text, "\n"):
		return "\n"
	default:
		return "\n\n"
	}
}
