package ataxx

import (
	"errors"
	"fmt"
	"strings"
)

// Move is a jump from one square to another. If From equals To, it is a copy to that square.
type Move struct{ From, To Square }

const (
	// offBoard is a square that no real move can use.
	offBoard Square = bitboardBits - 1
	// passText is how UAI writes a pass.
	passText = "0000"
	// squareNameLength is the length of a name such as "f2".
	squareNameLength = 2
)

// Pass returns the move of a player who has no other.
func Pass() Move { return Move{From: offBoard, To: offBoard} }

// IsJump reports whether the stone leaves its square.
func (m Move) IsJump() bool { return m.From != m.To }

// String writes the move as UAI does: f2 for a copy, g1e3 for a jump, and 0000 for a pass.
func (m Move) String() string {
	switch {
	case m == Pass():
		return passText
	case m.IsJump():
		return m.From.String() + m.To.String()
	default:
		return m.To.String()
	}
}

// ParseMove reads a move that is legal in the position. It also takes upper
// case, "pass", "null", and a copy written with its source.
func (p Position) ParseMove(text string) (Move, error) {
	m, ok := parseMoveText(strings.ToLower(text))
	if !ok {
		const help = "a copy is its target (f2), a jump is source and target (g1e3), and a pass is 0000"
		return m, fmt.Errorf("%.40q is no move; %s", text, help)
	}
	isCopyWithSource := m.From.Near().Has(m.To) && p.Stones[p.Turn].Has(m.From)
	if isCopyWithSource {
		m.From = m.To
	}
	if err := p.checkMove(m); err != nil {
		return m, fmt.Errorf("%s is illegal in %v: %w", text, p, err)
	}
	return m, nil
}

// parseMoveText reads a move in lower case, whether or not it is legal.
func parseMoveText(text string) (Move, bool) {
	if text == passText || text == "pass" || text == "null" {
		return Pass(), true
	}
	switch len(text) {
	case squareNameLength:
		to, ok := parseSquare(text)
		return Move{From: to, To: to}, ok
	case 2 * squareNameLength:
		from, fromOK := parseSquare(text[:squareNameLength])
		to, toOK := parseSquare(text[squareNameLength:])
		return Move{From: from, To: to}, fromOK && toOK
	default:
		return Move{}, false
	}
}

// parseSquare reads a name of two bytes, and reports whether the square is on the board.
func parseSquare(name string) (Square, bool) {
	// A byte cannot be negative, so a character before 'a' or '1' gives a number that is too large.
	file := name[0] - 'a'
	rank := name[1] - '1'
	onBoard := file < Size && rank < Size
	return SquareAt(int(file), int(rank)), onBoard
}

// checkMove says why a move is illegal, or returns nil if it is legal.
func (p Position) checkMove(m Move) error {
	if p.Over() {
		return errors.New("the game is over")
	}
	if m == Pass() {
		if p.canMove(p.Turn) {
			return errors.New("a player who can move must")
		}
		return nil
	}
	own := p.Stones[p.Turn]
	switch {
	case !p.Empty().Has(m.To):
		return fmt.Errorf("%v is not free", m.To)
	case !m.IsJump() && m.To.Near()&own == 0:
		return fmt.Errorf("the player has no stone next to %v", m.To)
	case m.IsJump() && !own.Has(m.From):
		return fmt.Errorf("the player has no stone on %v", m.From)
	case m.IsJump() && !m.From.Far().Has(m.To):
		return errors.New("a jump goes two cells")
	default:
		return nil
	}
}
