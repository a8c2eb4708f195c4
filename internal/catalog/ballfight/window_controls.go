package ballfight

import (
	"image"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// controls let a person turn the board, aim and shoot. The picture keeps the rotation that is being tried,
// because it animates that.
type controls struct {
	state   *rules.State
	picture *sprites.BallFight
	prefs   *settings.Settings

	aim rules.Cell
	// aiming is set while the aim should show.
	aiming bool
	// hint is nil unless a move has been suggested for this turn.
	hint     *rules.Move
	refusal  ui.Refusal
	moveList ui.MoveList
}

func newControls(state game.State, picture sprites.Picture, prefs *settings.Settings) gamedef.TurnControls {
	c := &controls{state: state.(*rules.State), picture: picture.(*sprites.BallFight), prefs: prefs}
	c.aim = firstBall(c.state.Map().Board)
	return c
}

// firstBall returns the lowest ball that can be shot, so that the aim does not start on an empty cell.
func firstBall(board rules.Board) rules.Cell {
	width, height := board.Size()
	for y := range height {
		for x := range width {
			if _, points := board.After(rules.Move{Rotation: rules.None, X: x, Y: y}); points > 0 {
				return rules.Cell{X: x, Y: y}
			}
		}
	}
	return rules.Cell{}
}

func (*controls) Keys() []ui.Key {
	return []ui.Key{
		{Action: input.Directions, Does: "aim"},
		{Action: input.Confirm, Does: "shoot"},
	}
}

func (*controls) Gestures() string {
	return "Hold to aim, let go to pop."
}

func (c *controls) Draw(p sprites.Painter, area image.Rectangle, status gamedef.TurnStatus) image.Rectangle {
	c.picture.Status = status.Words
	c.picture.Thinking = status.Thinking
	c.picture.Flat = !c.prefs.Fancy
	c.picture.Aim = nil
	if c.aiming {
		c.picture.Aim = new(c.aim)
	}
	c.picture.Draw(p, area)
	return c.picture.Spare
}

func (c *controls) Update(f *ui.Frame, panel image.Rectangle, turn gamedef.Turn) string {
	c.aiming = false
	if !turn.PeoplePlay {
		c.moveList.Show(f, c.picture.MoveList(), panel)
		return ""
	}
	c.refusal.Show(f, turn.PersonToMove)
	const buttons, widthForOneRow = 3, 300
	row := sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap)
	left := sprites.Column(row, 0, buttons, ui.RowGap)
	right := sprites.Column(row, 1, buttons, ui.RowGap)
	pass := sprites.Column(row, 2, buttons, ui.RowGap)
	if row.Dx() < widthForOneRow && panel.Dy() >= ui.RowHeight {
		// A narrow panel has no room for the keys on three buttons in a row.
		pass = row
		left, right = ui.Halves(sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap))
	}
	c.moveList.Show(f, c.picture.MoveList(), panel)
	c.showRotateButton(f, rotateLeft, turn.PersonToMove, left)
	c.showRotateButton(f, rotateRight, turn.PersonToMove, right)

	move := ""
	if f.Shortcut("Pass", input.Pass, turn.PersonToMove, pass) {
		move = rules.Pass().String()
	} else if turn.PersonToMove {
		// A finger that has been lifted points at nothing.
		c.aiming = !f.ByTouch() || f.In.Held
		c.drawHint(f)
		move = c.aimAndShoot(f)
	}
	if move != "" {
		c.hint = nil
	}
	return move
}

// drawHint marks the suggested group, while the board is turned as the hint wants it.
func (c *controls) drawHint(f *ui.Frame) {
	if c.hint == nil || c.hint.Rotation != c.picture.Trial() {
		return
	}
	board := c.state.Map().Board
	turned := board.Turned(c.hint.Rotation)
	cells := ui.Cells{Area: c.picture.BoardArea(), Size: image.Pt(turned.Size())}
	for _, cell := range turned.GroupAt(c.hint.X, c.hint.Y) {
		f.MarkHint(cells.Box(image.Pt(cell.X, cells.Size.Y-1-cell.Y)))
	}
}

func (c *controls) aimAndShoot(f *ui.Frame) string {
	board := c.state.Map().Board
	rotation := c.picture.Trial()
	turned := board.Turned(rotation)
	width, height := turned.Size()

	// The board's rows count upward, and the screen's downward.
	step := f.In.Pressed.Offset()
	c.aim.X = ui.Clamp(c.aim.X+step.X, 0, width-1)
	c.aim.Y = ui.Clamp(c.aim.Y-step.Y, 0, height-1)
	if f.Pressed(input.Directions) {
		f.Sound(sprites.Blip)
	}
	area := c.picture.BoardArea()
	if f.PointsAt(area) {
		c.aim, _ = c.picture.CellAt(f.In.Pointer)
	}
	c.aiming = c.aiming && (!f.ByTouch() || f.Hovers(area))

	if !f.Lifted(area) && !f.Pressed(input.Confirm) {
		return ""
	}
	move := rules.Move{Rotation: rotation, X: c.aim.X, Y: c.aim.Y}
	_, points := board.After(move)
	if points == 0 {
		// The rules take a miss for a pass, which a person should never make by accident.
		cells := ui.Cells{Area: area, Size: image.Pt(width, height)}
		c.refusal.Start(f, cells.Box(image.Pt(c.aim.X, height-1-c.aim.Y)))
		return ""
	}
	return move.String()
}

type rotateButton struct {
	label    string
	action   input.Action
	rotation rules.Rotation
}

var (
	rotateLeft  = rotateButton{label: "Turn left", action: input.TurnLeft, rotation: rules.Left}
	rotateRight = rotateButton{label: "Turn right", action: input.TurnRight, rotation: rules.Right}
)

// showRotateButton lets the person try a rotation. While the opposite one is being tried, it takes that back.
func (c *controls) showRotateButton(f *ui.Frame, button rotateButton, personToMove bool, box image.Rectangle) {
	tried := c.picture.Trial()
	enabled := personToMove && tried != button.rotation
	if tried != rules.None && tried != button.rotation {
		button.label = "Turn back"
		button.rotation = rules.None
	}
	if f.Shortcut(button.label, button.action, enabled, box) {
		c.picture.Try(button.rotation)
	}
}

// PointAt implements gamedef.HintPointer.
func (c *controls) PointAt(text string) (string, error) {
	move, _, err := rules.ParseMove(text)
	if err != nil {
		return "", err
	}
	if move == rules.Pass() {
		return "pass", nil
	}
	c.picture.Try(move.Rotation)
	c.aim = rules.Cell{X: move.X, Y: move.Y}
	c.hint = &move
	return "shoot the marked group", nil
}
