package ataxx

import (
	"fmt"
	"strconv"
	"strings"
)

// The fields of a FEN, in their order.
const (
	boardField = iota
	sideField
	halfMovesField
	moveNumberField
	fenFieldCount
)

// The characters that a FEN's board is written with. A digit is that many empty squares.
const (
	xChar       = 'x'
	oChar       = 'o'
	blockedChar = '-'
)

// counterBits limits a FEN's counters, so that they fit in an int on every platform.
const counterBits = 30

// ParseFEN reads a position, such as "x5o/7/7/7/7/7/o5x x 0 1" or "startpos".
//
// A FEN is the board from the top rank down, the side to move, the half-move clock
// and the move number. Everything after the board may be left out.
func ParseFEN(fen string) (Position, error) {
	fields := strings.Fields(fen)
	if len(fields) == 1 && fields[0] == "startpos" {
		return Start(), nil
	}
	p := Position{MoveNumber: 1}
	if len(fields) == 0 || len(fields) > fenFieldCount {
		return p, fmt.Errorf("a FEN is a board, a side and two counters, as in %v; this has %d parts",
			Start(), len(fields))
	}
	for i, field := range fields {
		var err error
		switch i {
		case boardField:
			err = p.readBoard(field)
		case sideField:
			err = p.readTurn(field)
		case halfMovesField:
			err = readCounter(field, "half-move clock", &p.HalfMoves)
		case moveNumberField:
			err = readCounter(field, "move number", &p.MoveNumber)
		}
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

func (p *Position) readBoard(field string) error {
	ranks := strings.Split(field, "/")
	if len(ranks) != Size {
		return fmt.Errorf("the FEN's board has %d ranks; it needs %d, parted by /", len(ranks), Size)
	}
	for i, text := range ranks {
		rank := Size - 1 - i
		if err := p.readRank(rank, text); err != nil {
			return fmt.Errorf("rank %d of the FEN, %.20q, %w", rank+1, text, err)
		}
	}
	return nil
}

func (p *Position) readRank(rank int, text string) error {
	file := 0
	for _, char := range text {
		side, isStone := parseSide(char)
		switch {
		case isStone:
			p.Stones[side] |= SquareAt(file, rank).Bit()
			file++
		case char == blockedChar:
			p.Blocked |= SquareAt(file, rank).Bit()
			file++
		case char >= '1' && char <= '9':
			file += int(char - '0')
		default:
			return fmt.Errorf("has %q; use x, o, - and the digits 1 to 7", char)
		}
	}
	if file != Size {
		return fmt.Errorf("has %d cells; it needs %d", file, Size)
	}
	return nil
}

func (p *Position) readTurn(field string) error {
	chars := []rune(field)
	side, ok := parseSide(chars[0])
	p.Turn = side
	if !ok || len(chars) > 1 {
		return fmt.Errorf("the FEN's side to move is %.20q; use x or o", field)
	}
	return nil
}

// parseSide also takes b for black and w for white, as some engines write them.
func parseSide(char rune) (Side, bool) {
	switch char {
	case 'x', 'X', 'b', 'B':
		return X, true
	case 'o', 'O', 'w', 'W':
		return O, true
	default:
		return O, false
	}
}

// readCounter stores the number in a field. An error calls the counter by its name.
func readCounter(field, name string, counter *int) error {
	value, err := strconv.ParseUint(field, 10, counterBits)
	if err != nil {
		return fmt.Errorf("the FEN's %s is %.20q; use a number from 0 up", name, field)
	}
	*counter = int(value)
	return nil
}

// String returns the position's FEN.
func (p Position) String() string {
	// A full board has a character for each square, and a slash for each rank but the last.
	board := make([]byte, 0, Size*Size+Size-1)
	for rank := Size - 1; rank >= 0; rank-- {
		board = p.appendRank(board, rank)
		if rank > 0 {
			board = append(board, '/')
		}
	}
	return string(board) + " " + p.Turn.String() + " " + strconv.Itoa(p.HalfMoves) + " " + strconv.Itoa(p.MoveNumber)
}

func (p Position) appendRank(text []byte, rank int) []byte {
	for file := range Size {
		square := SquareAt(file, rank)
		switch {
		case p.Stones[X].Has(square):
			text = append(text, xChar)
		case p.Stones[O].Has(square):
			text = append(text, oChar)
		case p.Blocked.Has(square):
			text = append(text, blockedChar)
		case file > 0 && p.Empty().Has(SquareAt(file-1, rank)):
			// The square before is empty too, so the last character is a digit, which goes up by one.
			text[len(text)-1]++
		default:
			text = append(text, '1')
		}
	}
	return text
}
