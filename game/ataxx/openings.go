package ataxx

import (
	"errors"
	"strings"

	"github.com/botcade/botcade/game/internal/lines"
)

// ParseOpenings reads a list of positions, one FEN on each line. A # starts a comment.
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
		fen, _, _ := strings.Cut(line, "#")
		if fen == "" {
			continue
		}
		p, err := ParseFEN(fen)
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
