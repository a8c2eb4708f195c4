package ballfight

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/lines"
)

const (
	// ballChars has a diagram's character for each type of ball, after the one for an empty cell.
	ballChars = ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// diagramTime lets a bot that watches the time search a little, and keeps a test quick.
	diagramTime = 100 * time.Millisecond
)

// ParseDiagram returns the Turn that a bot would get on a board that is drawn as text. It is for tests.
//
// The diagram shows the board as the window does, so its last row is y = 0. A cell is one character: . or 0 is empty,
// 1 to 9 are those types, a to z are 10 to 35, and A to Z are 36 to 61. The board must be settled.
// Spaces and blank lines mean nothing. A line of NAME=VALUE words may set min-group and seed.
// The turn's Time.Limit is 0.1 s.
func ParseDiagram(text string) (*Turn, error) {
	diagram, err := lines.ReadDiagram(text)
	if err != nil {
		return nil, err
	}
	board, err := drawnBoard(diagram.Rows)
	if err != nil {
		return nil, err
	}
	turn := &Turn{Board: board, Time: game.Time{Limit: diagramTime}}
	for _, setting := range slices.Concat(diagram.Settings...) {
		if err := turn.readSetting(setting); err != nil {
			return nil, err
		}
	}
	return turn, nil
}

// drawnBoard refuses a board that is not settled, because settling would move balls from where they were drawn.
func drawnBoard(rows []lines.Row) (Board, error) {
	width := len(rows[0].Cells)
	height := len(rows)
	if width > MaxSide || height > MaxSide {
		return Board{}, fmt.Errorf("the board is %d×%d; each side must be from 1 to %d", width, height, MaxSide)
	}
	b := Board{width: uint8(width), height: uint8(height)}
	for y := range height {
		row := rows[height-1-y]
		for x, char := range row.Cells {
			ball := strings.IndexRune(ballChars, char)
			switch {
			case ball == noBall || char == '0':
				continue
			case ball < 0:
				return Board{}, row.Errorf(x, "%q means nothing; use a digit or letter for a ball, or . for none", char)
			case int(b.heights[x]) < y:
				return Board{}, row.Errorf(x, "the ball hangs in the air; draw it where it would land")
			case x > 0 && b.heights[x-1] == 0:
				return Board{}, row.Errorf(x, "the column before is empty; close the columns up to the left")
			}
			b.addToColumn(x, uint8(ball))
		}
	}
	if b.Balls() == 0 {
		return Board{}, errors.New("the board has no ball, so no bot would be asked to move; draw one")
	}
	return b, nil
}

func (t *Turn) readSetting(s lines.Setting) error {
	var err error
	switch s.Name {
	case "min-group":
		var size int
		size, err = s.Int(1, maxCells)
		t.Board.setMinGroup(size)
	case "seed":
		t.Seed, err = s.Seed()
	default:
		err = s.Errorf("there is no such setting; use min-group or seed")
	}
	return err
}

// Diagram draws the turn as ParseDiagram reads it. A bot can log it, for you to paste into a test.
// A type above 61 has no character. It is drawn as ?, which ParseDiagram refuses.
func (t *Turn) Diagram() string {
	width, height := t.Board.Size()
	var text strings.Builder
	for y := height - 1; y >= 0; y-- {
		for x := range width {
			ball := t.Board.At(x, y)
			if ball < len(ballChars) {
				text.WriteByte(ballChars[ball])
			} else {
				text.WriteByte('?')
			}
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "min-group=%d seed=%d\n", t.Board.MinGroup(), t.Seed)
	return text.String()
}
