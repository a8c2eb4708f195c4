package ballfight

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rotation is a quarter turn of the board, or none.
type Rotation uint8

// The rotations. Left is anticlockwise.
const (
	None Rotation = iota
	Left
	Right
)

// Move is a rotation, and then a shot at the rotated, settled board.
type Move struct {
	Rotation Rotation
	X, Y     int
}

// Pass returns a shot outside every board. It pops nothing, which is the protocol's only way to pass.
func Pass() Move { return Move{X: MaxSide, Y: MaxSide} }

// String writes the move as a program does, such as l12x3.
func (m Move) String() string {
	letter := 'n'
	switch m.Rotation {
	case Left:
		letter = 'l'
	case Right:
		letter = 'r'
	}
	return fmt.Sprintf("%c%dx%d", letter, m.X, m.Y)
}

// ErrUnfinished means that a reply is right so far, but stops too soon.
var ErrUnfinished = errors.New("the reply stops before the end of the move")

var errMalformed = errors.New("a move is a rotation (l, r or n), a column, x and a row, such as n0x4")

// byteOrderMark is an invisible character that some programs write at the start of their output.
const byteOrderMark = "\ufeff"

// maxCoordinate is far off any board. A larger number is read as this one, so that it cannot overflow.
const maxCoordinate = 1_000_000

// ParseMove reads a move from the start of a reply, and returns the text after it.
func ParseMove(reply string) (m Move, rest string, err error) {
	rest = strings.TrimPrefix(reply, byteOrderMark)
	m.Rotation, rest, err = cutRotation(rest)
	if err != nil {
		return m, rest, err
	}
	m.X, rest, err = cutNumber(rest)
	if err != nil {
		return m, rest, err
	}
	if rest == "" {
		return m, rest, ErrUnfinished
	}
	rest, found := strings.CutPrefix(rest, "x")
	if !found {
		return m, rest, errMalformed
	}
	m.Y, rest, err = cutNumber(rest)
	return m, rest, err
}

// cutRotation reads the first character that is not a space. Any but l and r means no rotation.
func cutRotation(text string) (r Rotation, rest string, err error) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if !utf8.FullRuneInString(text) {
		return None, text, ErrUnfinished
	}
	letter, size := utf8.DecodeRuneInString(text)
	rest = text[size:]
	switch letter {
	case 'l':
		return Left, rest, nil
	case 'r':
		return Right, rest, nil
	default:
		return None, rest, nil
	}
}

// cutNumber reads a number as %d does in C's scanf, except that it takes no minus sign.
func cutNumber(text string) (number int, rest string, err error) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	text = strings.TrimPrefix(text, "+")
	if text == "" {
		return 0, "", ErrUnfinished
	}
	rest = strings.TrimLeft(text, "0123456789")
	digits := strings.TrimSuffix(text, rest)
	if digits == "" {
		return 0, rest, errMalformed
	}
	for _, digit := range digits {
		number = number*10 + int(digit-'0')
		number = min(number, maxCoordinate)
	}
	return number, rest, nil
}
