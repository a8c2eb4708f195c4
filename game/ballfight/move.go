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

// Pass returns a move that pops nothing: the protocol has no other way to pass.
func Pass() Move { return Move{None, MaxSide, MaxSide} }

// String spells the move as a program does: l12x3.
func (m Move) String() string {
	letter := 'n'
	if m.Rotation == Left || m.Rotation == Right {
		letter = rune("nlr"[m.Rotation])
	}
	return fmt.Sprintf("%c%dx%d", letter, m.X, m.Y)
}

// ErrUnfinished means that a reply is right so far, but stops too soon.
var ErrUnfinished = errors.New("the reply stops before the end of the move")

// ParseMove reads a move from the start of a reply, and returns the text after it.
func ParseMove(reply string) (m Move, rest string, err error) {
	rest = strings.TrimLeftFunc(strings.TrimPrefix(reply, "\ufeff"), unicode.IsSpace)
	if !utf8.FullRuneInString(rest) {
		return m, rest, ErrUnfinished
	}
	letter, size := utf8.DecodeRuneInString(rest)
	switch letter {
	case 'l':
		m.Rotation = Left
	case 'r':
		m.Rotation = Right
	}
	if m.X, rest, err = number(rest[size:]); err != nil {
		return m, rest, err
	}
	if rest == "" {
		return m, rest, ErrUnfinished
	}
	if rest[0] != 'x' {
		return m, rest, errMalformed
	}
	m.Y, rest, err = number(rest[1:])
	return m, rest, err
}

var errMalformed = errors.New("a move is a rotation (l, r or n), a column, x and a row, such as n0x4")

// number reads as scanf's %d does, but takes no minus.
func number(text string) (value int, rest string, err error) {
	const farOff = 1_000_000
	text = strings.TrimPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "+")
	rest = strings.TrimLeft(text, "0123456789")
	switch {
	case text == "":
		return 0, rest, ErrUnfinished
	case rest == text:
		return 0, rest, errMalformed
	}
	for _, digit := range text[:len(text)-len(rest)] {
		value = min(farOff, value*10+int(digit-'0'))
	}
	return value, rest, nil
}
