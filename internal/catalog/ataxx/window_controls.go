package ataxx

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// controls let a person move by clicking, by dragging or with the keys.
type controls struct {
	state   *rules.State
	picture *sprites.Ataxx
	prefs   *settings.Settings

	cursor rules.Square
	// hasCursor is set from the person's first turn on. Until then it is not known whose stones are the person's.
	hasCursor bool
	// picked holds the one stone that the person has picked up, or is empty.
	picked   rules.Bitboard
	dragging bool
	// pointer is what the next Draw shows of the three fields above.
	pointer sprites.AtaxxPointer
	// hinted holds the squares of the move that has been suggested for this turn.
	hinted rules.Bitboard

	refusal    ui.Refusal
	moveList   ui.MoveList
	evaluation evaluation
}

func newControls(state game.State, picture sprites.Picture, prefs *settings.Settings) gamedef.TurnControls {
	return &controls{
		state:   state.(*rules.State),
		picture: picture.(*sprites.Ataxx),
		prefs:   prefs,
	}
}

func (*controls) Keys() []ui.Key {
	return []ui.Key{
		{Action: input.Directions, Does: "point"},
		{Action: input.Confirm, Does: "choose"},
	}
}

func (*controls) Gestures() string {
	return "Tap a free cell to copy. Drag a stone to jump."
}

func (c *controls) Draw(p sprites.Painter, area image.Rectangle, status gamedef.TurnStatus) image.Rectangle {
	c.picture.Status = status.Words
	c.picture.Thinking = status.Thinking
	c.picture.Pointer = c.pointer
	c.picture.Outlook = nil
	if c.prefs.Evaluation {
		c.picture.Outlook = new(c.evaluation.chanceOfX())
	}
	c.picture.Draw(p, area)
	return c.picture.Spare
}

func (c *controls) Update(f *ui.Frame, panel image.Rectangle, turn gamedef.Turn) string {
	c.moveList.Show(f, c.picture.MoveList(), panel)
	c.refusal.Show(f, turn.PersonToMove)

	position := c.state.Position()
	if c.prefs.Evaluation {
		c.evaluation.follow(position)
	}
	c.pointer = sprites.AtaxxPointer{}
	if !turn.PersonToMove {
		return ""
	}
	// A person is not asked for a forced pass, nor for the move that follows a rival's forfeit.
	legalMoves := position.Moves(nil)
	_, forfeited := c.state.Forfeit()
	if forfeited || legalMoves[0] == rules.Pass() {
		return legalMoves[0].String()
	}
	if !c.hasCursor {
		c.hasCursor = true
		c.cursor = startingSquare(position)
	}
	for square := range c.hinted.Squares() {
		f.MarkHint(c.picture.Place(square.File(), square.Rank()))
	}
	return c.readMove(f, legalMoves, position.Stones[position.Turn])
}

// startingSquare returns a stone of the player to move, and one that can be copied if there is any.
func startingSquare(position rules.Position) rules.Square {
	stones := position.Stones[position.Turn]
	for _, move := range position.Moves(nil) {
		if !move.IsJump() {
			return (move.To.Near() & stones).First()
		}
	}
	return stones.First()
}

// readMove follows the person's input, and returns a move once one is complete.
func (c *controls) readMove(f *ui.Frame, legalMoves []rules.Move, ownStones rules.Bitboard) string {
	board := c.picture.Place(0, 0).Union(c.picture.Place(rules.Size-1, rules.Size-1))
	c.moveCursor(f, board)
	move := c.moveToCursor()
	legal := slices.Contains(legalMoves, move)

	grabbed := f.Grabbed(board)
	lifted := f.Lifted(board)
	confirmed := f.Pressed(input.Confirm)
	if !f.In.Held {
		c.dragging = false
	}
	stoneAtCursor := c.cursor.Bit() & ownStones
	pickedBefore := c.picked
	switch {
	case legal && (lifted || confirmed):
		c.picked = 0
		c.hinted = 0
		return move.String()
	case grabbed && !legal:
		c.picked = stoneAtCursor
		c.dragging = c.picked != 0 && f.In.Held
	case confirmed && c.picked == stoneAtCursor:
		// Enter on the stone that is picked up puts it down again.
		c.picked = 0
	case confirmed:
		c.picked = stoneAtCursor
	}
	switch {
	case c.picked != 0 && c.picked != pickedBefore:
		f.Sound(sprites.Lift)
	case (lifted || confirmed) && stoneAtCursor == 0:
		c.refusal.Start(f, c.picture.Place(c.cursor.File(), c.cursor.Rank()))
	case confirmed || f.Pressed(input.Directions):
		f.Sound(sprites.Blip)
	}

	c.pointer = sprites.AtaxxPointer{Picked: c.picked}
	if f.ByTouch() && !f.In.Held {
		// A finger that has been lifted points at nothing.
		return ""
	}
	c.pointer.Cursor = c.cursor.Bit()
	if legal {
		c.pointer.Move = &move
	}
	if c.dragging && !c.picked.Has(c.cursor) {
		c.pointer.Dragged = new(f.In.Pointer)
	}
	return ""
}

// moveCursor follows the arrows and the pointer.
func (c *controls) moveCursor(f *ui.Frame, board image.Rectangle) {
	// Ranks count upward, and the screen's rows downward.
	step := f.In.Pressed.Offset()
	file := ui.Clamp(c.cursor.File()+step.X, 0, rules.Size-1)
	rank := ui.Clamp(c.cursor.Rank()-step.Y, 0, rules.Size-1)
	c.cursor = rules.SquareAt(file, rank)

	if f.PointsAt(board) {
		c.cursor, _ = c.picture.SquareAt(f.In.Pointer)
	}
}

// moveToCursor returns the move that ends at the cursor, whether it is legal or not. It is a copy, unless a stone
// has been picked up that is no neighbour of the cursor.
func (c *controls) moveToCursor() rules.Move {
	if c.picked == 0 || c.picked.First().Near().Has(c.cursor) {
		return rules.Move{From: c.cursor, To: c.cursor}
	}
	return rules.Move{From: c.picked.First(), To: c.cursor}
}

// PointAt implements gamedef.HintPointer.
func (c *controls) PointAt(text string) (string, error) {
	move, err := c.state.Position().ParseMove(text)
	if err != nil {
		return "", err
	}
	if move == rules.Pass() {
		return "pass", nil
	}
	c.cursor = move.To
	c.picked = 0
	c.hinted = move.From.Bit() | move.To.Bit()
	if move.IsJump() {
		c.picked = move.From.Bit()
		return fmt.Sprintf("jump from %v to %v", move.From, move.To), nil
	}
	return fmt.Sprintf("copy to %v", move.To), nil
}
