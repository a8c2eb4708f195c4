package ataxx

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// epdToken matches a comment, a quoted text, a semicolon, a word, or a quote that is never closed.
var epdToken = regexp.MustCompile(`#.*|"(?:[^"\\]|\\.)*"|;|[^\s;"#]+|"`)

// epdOpcode matches the name of an operation.
var epdOpcode = regexp.MustCompile(`^[A-Za-z]\w*$`)

// isEPD reports whether a line holds more than a FEN and a comment.
func isEPD(line string) bool {
	text, _, _ := strings.Cut(strings.ToLower(line), "#")
	return strings.ContainsAny(text, `;"`) || strings.Contains(text, "hmvc") || strings.Contains(text, "fmvn")
}

// parseEPD reads a board, a side, and operations such as `hmvc 0; fmvn 1; id "start";`.
// Only those two counters matter to a game, so all other operations are skipped.
func parseEPD(line string) (Position, error) {
	parts, err := splitEPD(line)
	if err != nil {
		return Position{}, err
	}
	// No semicolon ends the position. The first name after the side begins an operation.
	first := parts[0]
	fenEnd := min(len(first), sideField+1)
	for fenEnd < len(first) && !epdOpcode.MatchString(first[fenEnd]) {
		fenEnd++
	}
	p, err := ParseFEN(strings.Join(first[:fenEnd], " "))
	if err != nil {
		return p, err
	}
	parts[0] = first[fenEnd:]
	for _, operation := range parts {
		if err := p.readOperation(operation); err != nil {
			return p, err
		}
	}
	return p, nil
}

// splitEPD returns the words between the semicolons of a line. A quoted text is one word.
func splitEPD(line string) ([][]string, error) {
	var parts [][]string
	var words []string
	for _, token := range epdToken.FindAllString(line, -1) {
		switch {
		case token == `"`:
			return nil, errors.New("a quoted text has no end; add the closing quote")
		case token == ";":
			parts = append(parts, words)
			words = nil
		case !strings.HasPrefix(token, "#"):
			words = append(words, token)
		}
	}
	return append(parts, words), nil
}

func (p *Position) readOperation(words []string) error {
	if len(words) == 0 {
		return nil
	}
	opcode := words[0]
	if !epdOpcode.MatchString(opcode) {
		return fmt.Errorf("%.20q is not the name of an EPD operation; put one position on each line", opcode)
	}
	operand := strings.Trim(strings.Join(words[1:], " "), `"`)
	switch strings.ToLower(opcode) {
	case "hmvc":
		return readCounter(operand, "half-move clock (hmvc)", &p.HalfMoves)
	case "fmvn":
		return readCounter(operand, "move number (fmvn)", &p.MoveNumber)
	default:
		return nil
	}
}
