package ataxx

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game/internal/lines"
)

// ParseFEN reads a position, such as "x5o/7/7/7/7/7/o5x x 0 1" or "startpos".
// All after the board may be left out.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	p := Position{MoveNumber: 1}
	switch {
	case len(fields) == 1 && fields[0] == "startpos":
		return Start(), nil
	case len(fields) == 0 || len(fields) > 4:
		return p, fmt.Errorf("a FEN is a board, a side and two counters, as in %v; this has %d parts", Start(), len(fields))
	}
	ranks := strings.Split(fields[0], "/")
	if len(ranks) != Size {
		return p, fmt.Errorf("the FEN's board has %d ranks; it needs %d, parted by /", len(ranks), Size)
	}
	for i, text := range ranks {
		if err := p.readRank(Size-1-i, text); err != nil {
			return p, fmt.Errorf("rank %d of the FEN, %.20q, %w", Size-i, text, err)
		}
	}
	if len(fields) > 1 {
		side, ok := sideOf([]rune(fields[1])[0])
		if p.Turn = side; !ok || len(fields[1]) > 1 {
			return p, fmt.Errorf("the FEN's side to move is %.20q; use x or o", fields[1])
		}
	}
	counters := [...]*int{&p.HalfMoves, &p.MoveNumber}
	for i, field := range fields[min(2, len(fields)):] {
		value, err := strconv.ParseUint(field, 10, 30)
		if err != nil {
			return p, fmt.Errorf("the FEN's %s is %.20q; use a number from 0 up", [...]string{"half-move clock", "move number"}[i], field)
		}
		*counters[i] = int(value)
	}
	return p, nil
}

func sideOf(char rune) (Side, bool) {
	if strings.ContainsRune("xXbB", char) {
		return X, true
	}
	return O, strings.ContainsRune("oOwW", char)
}

func (p *Position) readRank(rank int, text string) error {
	file := 0
	for _, char := range text {
		switch side, stone := sideOf(char); {
		case stone:
			p.Stones[side] |= SquareAt(file, rank).Bit()
		case char == '-':
			p.Blocked |= SquareAt(file, rank).Bit()
		case char >= '1' && char <= '9':
			file += int(char - '1')
		default:
			return fmt.Errorf("has %q; use x, o, - and the digits 1 to 7", char)
		}
		file++
	}
	if file != Size {
		return fmt.Errorf("has %d cells; it needs %d", file, Size)
	}
	return nil
}

// String returns the position's FEN.
func (p Position) String() string {
	text := make([]byte, 0, 72)
	for rank := Size - 1; rank >= 0; rank-- {
		for file := range Size {
			switch s, last := SquareAt(file, rank), len(text)-1; {
			case p.Stones[X].Has(s):
				text = append(text, 'x')
			case p.Stones[O].Has(s):
				text = append(text, 'o')
			case p.Blocked.Has(s):
				text = append(text, '-')
			case file > 0 && p.Empty().Has(s-1):
				text[last]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	return string(text[:len(text)-1]) + " " + p.Turn.String() + " " + strconv.Itoa(p.HalfMoves) + " " + strconv.Itoa(p.MoveNumber)
}

// ParseOpenings reads a list of positions: a FEN a line, with # comments. An error names the line.
func ParseOpenings(data []byte) ([]Position, error) {
	r, err := lines.New(data)
	if err != nil {
		return nil, err
	}
	var openings []Position
	for line, more := r.Next(); more; line, more = r.Next() {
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
