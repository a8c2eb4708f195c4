package ataxx

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/lines"
)

const (
	// emptyChar is a free square of a diagram. The other characters are those of a FEN.
	emptyChar = '.'
	// diagramTime lets a bot that watches the time search a little, and keeps a test quick.
	diagramTime = 100 * time.Millisecond
)

// ParseDiagram returns the Turn that a bot would get in a position that is drawn as text. It is for tests.
//
// The diagram has seven rows, with rank 7 on top: x and o are stones, . is free, and - or # is blocked.
// Spaces and blank lines mean nothing. A line of NAME=VALUE words may set turn (x unless it says o), half-moves,
// move-number and seed. The turn's Time.Limit is 0.1 s.
func ParseDiagram(text string) (*Turn, error) {
	diagram, err := lines.ReadDiagram(text)
	if err != nil {
		return nil, err
	}
	turn := &Turn{
		Position: Position{MoveNumber: 1},
		Time:     game.Time{Limit: diagramTime},
	}
	if err := turn.Position.readRows(diagram.Rows); err != nil {
		return nil, err
	}
	for _, setting := range slices.Concat(diagram.Settings...) {
		if err := turn.readSetting(setting); err != nil {
			return nil, err
		}
	}
	if turn.Position.Over() {
		return nil, fmt.Errorf("the game is over in %v, so no bot would be asked to move; "+
			"it takes a stone of each side, and a free square that one can reach", turn.Position)
	}
	return turn, nil
}

func (p *Position) readRows(rows []lines.Row) error {
	width := len(rows[0].Cells)
	if len(rows) != Size || width != Size {
		return fmt.Errorf("the diagram has %d rows of %d cells; it needs %d of %d", len(rows), width, Size, Size)
	}
	for i, row := range rows {
		for file, char := range row.Cells {
			square := SquareAt(file, Size-1-i)
			side, isStone := parseSide(char)
			switch {
			case isStone:
				p.Stones[side] |= square.Bit()
			case char == blockedChar || char == '#':
				p.Blocked |= square.Bit()
			case char != emptyChar:
				return row.Errorf(file, "%q means nothing; use x, o, . for free and - for blocked", char)
			}
		}
	}
	return nil
}

func (t *Turn) readSetting(s lines.Setting) error {
	const maxCounter = 1<<counterBits - 1
	var err error
	switch s.Name {
	case "turn":
		if t.Position.readTurn(s.Value) != nil {
			err = s.Errorf("use x or o")
		}
	case "half-moves":
		t.Position.HalfMoves, err = s.Int(0, DrawClock-1)
	case "move-number":
		t.Position.MoveNumber, err = s.Int(0, maxCounter)
	case "seed":
		t.Seed, err = s.Seed()
	default:
		err = s.Errorf("there is no such setting; use turn, half-moves, move-number or seed")
	}
	return err
}

// Diagram draws the turn as ParseDiagram reads it. A bot can log it, for you to paste into a test.
func (t *Turn) Diagram() string {
	p := t.Position
	var text strings.Builder
	for rank := Size - 1; rank >= 0; rank-- {
		for file := range Size {
			text.WriteRune(p.charAt(SquareAt(file, rank)))
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "turn=%v half-moves=%d move-number=%d seed=%d\n", p.Turn, p.HalfMoves, p.MoveNumber, t.Seed)
	return text.String()
}

func (p Position) charAt(square Square) rune {
	switch {
	case p.Stones[X].Has(square):
		return xChar
	case p.Stones[O].Has(square):
		return oChar
	case p.Blocked.Has(square):
		return blockedChar
	default:
		return emptyChar
	}
}
