package ataxx

import (
	"fmt"
	"strings"
)

// Move is a jump, or with From equal to To a copy.
type Move struct{ From, To Square }

// offBoard is a square that no move can use.
const offBoard Square = 63

// Pass returns the move of a player who has no other.
func Pass() Move { return Move{offBoard, offBoard} }

// IsJump reports whether the stone leaves its square.
func (m Move) IsJump() bool { return m.From != m.To }

// String spells the move as UAI does: f2, g1e3 or 0000.
func (m Move) String() string {
	switch {
	case m == Pass():
		return "0000"
	case m.IsJump():
		return m.From.String() + m.To.String()
	default:
		return m.To.String()
	}
}

// ParseMove reads a move that is legal in the position. It also takes upper
// case, "pass", "null", and a copy written with its source.
func (p Position) ParseMove(text string) (Move, error) {
	m, ok := spelledMove(strings.ToLower(text))
	if !ok {
		return m, fmt.Errorf("%.40q is no move; a copy is its target (f2), a jump is source and target (g1e3), and a pass is 0000", text)
	}
	if m.From.Near().Has(m.To) && p.Stones[p.Turn].Has(m.From) {
		m.From = m.To
	}
	if why := p.whyIllegal(m); why != "" {
		return m, fmt.Errorf("%s is illegal in %v: %s", text, p, why)
	}
	return m, nil
}

func spelledMove(text string) (Move, bool) {
	if text == "0000" || text == "pass" || text == "null" {
		return Pass(), true
	}
	if len(text) != 2 && len(text) != 4 {
		return Move{}, false
	}
	square := func(s string) (Square, bool) {
		file, rank := s[0]-'a', s[1]-'1'
		return SquareAt(int(file), int(rank)), file < Size && rank < Size
	}
	from, fromOK := square(text)
	to, toOK := square(text[len(text)-2:])
	return Move{from, to}, fromOK && toOK
}

func (p Position) whyIllegal(m Move) string {
	own := p.Stones[p.Turn]
	switch {
	case p.Over():
		return "the game is over"
	case m == Pass() && p.canMove(p.Turn):
		return "a player who can move must"
	case m == Pass():
		return ""
	case !p.Empty().Has(m.To):
		return m.To.String() + " is not free"
	case !m.IsJump() && m.To.Near()&own == 0:
		return "the player has no stone next to " + m.To.String()
	case m.IsJump() && !own.Has(m.From):
		return "the player has no stone on " + m.From.String()
	case m.IsJump() && !m.From.Far().Has(m.To):
		return "a jump goes two cells"
	}
	return ""
}
