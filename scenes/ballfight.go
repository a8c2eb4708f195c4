package scenes

import (
	"fmt"
	"image"
	"strconv"

	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

type ballFightHand struct {
	*table
	view *sprites.BallFight
	aim  ballfight.Cell
}

func newBallFightHand(t *table) hand {
	return &ballFightHand{table: t, view: t.picture.(*sprites.BallFight)}
}

func (h *ballFightHand) layout() *sprites.Duel { return &h.view.Duel }

func (*ballFightHand) keys() []ui.Key {
	return []ui.Key{{Name: "Arrows", Does: "aim"}, {Name: "Enter", Does: "shoot", Action: input.Confirm}}
}

func (h *ballFightHand) update(f *ui.Frame, panel *image.Rectangle, myTurn bool) string {
	f.Switch("Fancy display (F)", input.Fancy, &h.app.Settings.Fancy, sprites.CutBottom(panel, 20, 0))
	h.view.Flat, h.view.Aim = !h.app.Settings.Fancy, nil
	if len(h.people()) == 0 {
		return ""
	}
	row := nextRow(panel)
	h.turnButton(f, ballfight.Left, myTurn, sprites.Column(row, 0, 2, 4))
	h.turnButton(f, ballfight.Right, myTurn, sprites.Column(row, 1, 2, 4))
	if f.Shortcut("Pass (X)", input.Pass, myTurn, nextRow(panel)) {
		return ballfight.Pass().String()
	}
	if !myTurn {
		return ""
	}
	board := h.cursor.State.(*ballfight.State).Map().Board
	shown := board.Turned(h.view.Trial())
	width, height := shown.Size()
	step := f.In.Pressed.Offset()
	h.aim = ballfight.Cell{X: min(width-1, max(0, h.aim.X+step.X)), Y: min(height-1, max(0, h.aim.Y-step.Y))}
	cell, over := h.view.CellAt(f.In.Pointer)
	if over && (f.In.Moved || f.In.Click) {
		h.aim = cell
	}
	h.view.Aim = &h.aim
	move := ballfight.Move{Rotation: h.view.Trial(), X: h.aim.X, Y: h.aim.Y}
	// A miss is no move: a person passes only with the button.
	if _, points := board.After(move); points > 0 && (over && f.In.Click || f.Pressed(input.Confirm)) {
		return move.String()
	}
	return ""
}

// turnButton tries a rotation. While the opposite one is being tried, it takes that back.
func (h *ballFightHand) turnButton(f *ui.Frame, r ballfight.Rotation, myTurn bool, box image.Rectangle) {
	label, key, action := "Turn left", " (Q)", input.TurnLeft
	if r == ballfight.Right {
		label, key, action = "Turn right", " (E)", input.TurnRight
	}
	trial := h.view.Trial()
	enabled := myTurn && trial != r
	if trial != ballfight.None && trial != r {
		label, r = "Turn back", ballfight.None
	}
	if f.Shortcut(label+key, action, enabled, box) {
		h.view.Try(r)
	}
}

func (h *ballFightHand) suggest(text string) {
	move, _, _ := ballfight.ParseMove(text)
	if move == ballfight.Pass() {
		h.app.notify("Hint: pass")
		return
	}
	h.view.Try(move.Rotation)
	h.aim = ballfight.Cell{X: move.X, Y: move.Y}
	h.app.notify("Hint: shoot the lit group")
}

func ballFightOptions(s *setupScene, f *ui.Frame, area *image.Rectangle) {
	values := s.series.Options
	o, _ := ballfight.ParseOptions(values)
	f.Label("Random table options", sprites.CutTop(area, sprites.LineHeight, 2), sprites.Style{Color: f.Colors.Accent})
	first, second := nextRow(area), nextRow(area)
	s.form.Number("Width", &o.Width, 1, ballfight.MaxSide, sprites.Column(first, 0, 2, 16))
	s.form.Number("Height", &o.Height, 1, ballfight.MaxSide, sprites.Column(first, 1, 2, 16))
	s.form.Number("Types", &o.Types, 1, ballfight.MaxTypes, sprites.Column(second, 0, 2, 16))
	s.form.Number("Least group", &o.MinGroup, 1, ballfight.MaxSide*ballfight.MaxSide, sprites.Column(second, 1, 2, 16))
	first, second = nextRow(area), nextRow(area)
	s.form.Toggle("Fancy display", &s.app.Settings.Fancy, sprites.Column(first, 0, 2, 16))
	s.form.Toggle("Animation", &s.app.Settings.Animation, sprites.Column(first, 1, 2, 16))
	s.form.Toggle("Show process output", &s.app.Settings.Output, sprites.Column(second, 0, 2, 16))
	s.form.Toggle("Top row first", &o.TopFirst, sprites.Column(second, 1, 2, 16))
	values["size"], values["types"] = fmt.Sprintf("%dx%d", o.Width, o.Height), strconv.Itoa(o.Types)
	values["min-group"], values["top-first"] = strconv.Itoa(o.MinGroup), strconv.FormatBool(o.TopFirst)
	if preview, ok := s.preview.(*sprites.BallFight); ok {
		preview.Flat = !s.app.Settings.Fancy
	}
}
