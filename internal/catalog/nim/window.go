package nim

import (
	"image"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var window = gamedef.Window{
	Pitch: "Take the last stick.",
	Icons: []gamedef.Icon{drawStickIcon},
	Lessons: []gamedef.Lesson{
		{Icon: drawStickIcon, Title: "Take sticks", Text: "Take one, two or three. Whoever takes the last one wins."},
	},
	Levels: []gamedef.Level{
		{Name: "Easy", Bot: "nibbler", Image: "rival1"},
		{Name: "Hard", Bot: "counter", Image: "rival3"},
	},
	NoMap:      "a pile of " + strconv.Itoa(defaultPile),
	NoMapTitle: "Standard",
	Turns:      &gamedef.Turns{NewControls: newControls},
}

func drawStickIcon(p sprites.Painter, box image.Rectangle) {
	p.Fill(sprites.Around(sprites.Centre(box), box.Dx()/6, box.Dy()), p.Colors.Accent)
}

// controls give a person a button for each move. They implement gamedef.TurnControls.
type controls struct {
	state   *state
	picture sprites.Picture
	form    ui.Form
}

func newControls(s game.State, picture sprites.Picture, _ *settings.Settings) gamedef.TurnControls {
	return &controls{state: s.(*state), picture: picture}
}

func (*controls) Keys() []ui.Key {
	return []ui.Key{
		{Action: input.Directions, Does: "choose"},
		{Action: input.Confirm, Does: "take"},
	}
}

func (*controls) Gestures() string {
	return "Tap how many to take."
}

func (c *controls) Draw(p sprites.Painter, area image.Rectangle, status gamedef.TurnStatus) image.Rectangle {
	const panelHeight = 180
	panel := sprites.CutBottom(&area, panelHeight, 0).Inset(ui.Margin)
	c.picture.Draw(p, area)
	p.Label(status.Words, sprites.CutTop(&panel, sprites.LineHeight, 0), sprites.Style{Color: p.Colors.Dim})
	return panel
}

func (c *controls) Update(f *ui.Frame, panel image.Rectangle, turn gamedef.Turn) string {
	if !turn.PersonToMove {
		return ""
	}
	c.form.Begin(f)
	row := ui.NextRow(&panel)
	for taken := 1; taken <= min(mostTaken, c.state.sticks); taken++ {
		move := strconv.Itoa(taken)
		if c.form.Button("Take "+move, sprites.Column(row, taken-1, mostTaken, ui.RowGap)) {
			return move
		}
	}
	return ""
}
