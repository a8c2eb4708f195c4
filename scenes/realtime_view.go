package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// cornerButtons is the room for the two buttons at the top right of a real-time game.
var cornerButtons = image.Pt(2*ui.RowHeight+8, ui.RowHeight+4)

// realTimeView is how the user looks at a real-time game, be it live or a replay.
type realTimeView struct {
	chart bool
	// wholeIfRoomy is set for a stage, whose goals need the whole maze in view.
	wholeIfRoomy bool
}

func (v *realTimeView) keys(prefs *settings.Settings) []ui.Key {
	view := ui.Key{Action: input.View, Does: "whole map"}
	if prefs.WholeMaze || v.wholeIfRoomy {
		view.Does = "camera"
	}
	return []ui.Key{view, {Action: input.Chart, Does: "chart"}}
}

// switchView goes between the camera and the whole maze. From a stage's own choice it goes to the camera.
func (v *realTimeView) switchView(prefs *settings.Settings) {
	prefs.WholeMaze = !prefs.WholeMaze && !v.wholeIfRoomy
	v.wholeIfRoomy = false
}

// draw obeys the keys for the view, and draws the game. The camera follows the people in some seats.
func (v *realTimeView) draw(
	f *ui.Frame, prefs *settings.Settings, realTime *gamedef.RealTime, picture sprites.Picture, people []int,
	area image.Rectangle,
) {
	if f.Pressed(input.View) {
		v.switchView(prefs)
	}
	if f.Pressed(input.Chart) {
		v.chart = !v.chart
	}
	view := gamedef.View{Camera: !prefs.WholeMaze, People: people, Chart: v.chart, Corner: cornerButtons}
	view.WholeIfRoomy = v.wholeIfRoomy
	realTime.SetView(picture, view)
	picture.Draw(f.Painter, area)
}

// showButtons shows a button with a symbol in the corner, and reports a click on it. Beside it is one for the view.
func (v *realTimeView) showButtons(f *ui.Frame, prefs *settings.Settings, symbol ui.Symbol, area image.Rectangle) bool {
	const gap = 4
	area = area.Inset(gap / 2)
	row := sprites.CutTop(&area, ui.RowHeight, 0)
	clicked := f.SymbolButton(symbol, sprites.CutRight(&row, ui.RowHeight, gap))
	if f.SymbolButton(ui.WholeSymbol, sprites.CutRight(&row, ui.RowHeight, 0)) {
		v.switchView(prefs)
	}
	return clicked
}
