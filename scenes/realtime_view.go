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
}

func (v *realTimeView) keys(prefs *settings.Settings) []ui.Key {
	view := ui.Key{Action: input.View, Does: "whole map"}
	if prefs.WholeMaze {
		view.Does = "camera"
	}
	return []ui.Key{view, {Action: input.Chart, Does: "chart"}}
}

// draw obeys the keys for the view, and draws the game. The camera follows the people in some seats.
func (v *realTimeView) draw(
	f *ui.Frame, prefs *settings.Settings, realTime *gamedef.RealTime, picture sprites.Picture, people []int,
	area image.Rectangle,
) {
	if f.Pressed(input.View) {
		prefs.WholeMaze = !prefs.WholeMaze
	}
	if f.Pressed(input.Chart) {
		v.chart = !v.chart
	}
	view := gamedef.View{Camera: !prefs.WholeMaze, People: people, Chart: v.chart, Corner: cornerButtons}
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
		prefs.WholeMaze = !prefs.WholeMaze
	}
	return clicked
}
