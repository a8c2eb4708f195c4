package ataxx

import (
	"errors"
	"strings"

	"github.com/botcade/botcade/internal/lines"
)

// ParseOpenings reads a list of positions, one FEN or EPD on each line. A # starts a comment.
// An error names the line.
func ParseOpenings(data []byte) ([]Position, error) {
	r, err := lines.New(data)
	if err != nil {
		return nil, err
	}
	var openings []Position
	for {
		line, ok := r.Next()
		if !ok {
			break
		}
		if strings.HasPrefix(line, "#") {
			continue
		}
		p, err := parseOpening(line)
		if err != nil {
			return nil, r.Errorf("%w", err)
		}
		if p.Over() {
			return nil, r.Errorf("the game is already over in this position; remove it")
		}
		openings = append(openings, p)
	}
	if len(openings) == 0 {
		return nil, errors.New("it holds no position; put a FEN on each line")
	}
	return openings, nil
}

func parseOpening(line string) (Position, error) {
	// This makes plain spaces of all kinds, such as the no-break spaces in a text from a web page.
	line = strings.Join(strings.Fields(line), " ")
	if isEPD(line) {
		return parseEPD(line)
	}
	fen, _, _ := strings.Cut(line, "#")
	return ParseFEN(fen)
}
