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
}

func newControls(state game.State, picture sprites.Picture, prefs *settings.Settings) gamedef.TurnControls {
	return &controls{state: state.(*rules.State), picture: picture.(*sprites.BallFight), prefs: prefs}
}

func (*controls) Keys() []ui.Key {
	return []ui.Key{
		{Name: "Arrows", Does: "aim"},
		{Name: "Enter", Does: "shoot", Action: input.Confirm},
	}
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
	f.Switch("Fancy display (F)", input.Fancy, &c.prefs.Fancy, sprites.CutBottom(&panel, ui.SwitchHeight, 0))
	if !turn.PeoplePlay {
		return ""
	}
	left, right := ui.Halves(ui.NextRow(&panel), ui.RowGap)
	c.showRotateButton(f, rotateLeft, turn.PersonToMove, left)
	c.showRotateButton(f, rotateRight, turn.PersonToMove, right)
	if f.Shortcut("Pass (X)", input.Pass, turn.PersonToMove, ui.NextRow(&panel)) {
		return rules.Pass().String()
	}
	if !turn.PersonToMove {
		return ""
	}
	c.aiming = true
	return c.aimAndShoot(f)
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
	pointed, onBoard := c.picture.CellAt(f.In.Pointer)
	if onBoard && (f.In.Moved || f.In.Press) {
		c.aim = pointed
	}

	shoots := onBoard && f.In.Press || f.Pressed(input.Confirm)
	if !shoots {
		return ""
	}
	move := rules.Move{Rotation: rotation, X: c.aim.X, Y: c.aim.Y}
	_, points := board.After(move)
	if points == 0 {
		// The rules take a miss for a pass, which a person should never make by accident.
		return ""
	}
	return move.String()
}

type rotateButton struct {
	label, key string
	action     input.Action
	rotation   rules.Rotation
}

var (
	rotateLeft  = rotateButton{label: "Turn left", key: "Q", action: input.TurnLeft, rotation: rules.Left}
	rotateRight = rotateButton{label: "Turn right", key: "E", action: input.TurnRight, rotation: rules.Right}
)

// showRotateButton lets the person try a rotation. While the opposite one is being tried, it takes that back.
func (c *controls) showRotateButton(f *ui.Frame, button rotateButton, personToMove bool, box image.Rectangle) {
	tried := c.picture.Trial()
	enabled := personToMove && tried != button.rotation
	if tried != rules.None && tried != button.rotation {
		button.label = "Turn back"
		button.rotation = rules.None
	}
	if f.Shortcut(button.label+" ("+button.key+")", button.action, enabled, box) {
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
	return "shoot the lit group", nil
}
