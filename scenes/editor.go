package scenes

import (
	"context"
	"fmt"
	"image"
	"strconv"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var editorKeys = []ui.Key{
	{Action: input.Confirm, Does: "paint"},
	{Action: input.TurnLeft, Does: "brush"},
	{Action: input.Next, Does: "map or tools"},
	{Action: input.Undo, Does: "undo"},
}

// editorScene is the map editor, for any game that has one. This file has its screen and its tools.
// The painting is in editor_canvas.go, and the opening and saving in editor_file.go.
type editorScene struct {
	app *app
	// series has the game, and the options under which the map is tried and exported.
	series  schedule.Series
	canvas  editorCanvas
	tools   ui.Page
	brushes ui.Gallery

	nameField ui.Field
	file      editorFile
	// onSave, unless it is nil, is told the map's path each time that it is saved.
	onSave func(path string)
}

func (s *editorScene) update(f *ui.Frame) {
	const toolsWidth, leastToolsHeight, statusLines = 280, 200, 2
	if s.tools.Typing() && !s.canvas.focused {
		showKeyBar(f, menuKeys, "back")
	} else {
		showKeyBar(f, editorKeys, "back")
	}
	area := f.Area.Inset(ui.Margin)
	var tools image.Rectangle
	if f.Upright() {
		s.showHeader(f, ui.NextRow(&area))
		tools = sprites.CutBottom(&area, max(leastToolsHeight, area.Dy()-area.Dx()-ui.RowHeight), ui.RowGap)
	} else {
		tools = sprites.CutRight(&area, toolsWidth, 2*ui.RowGap)
		s.showHeader(f, ui.NextRow(&tools))
	}
	s.drawStatus(f, sprites.CutBottom(&area, statusLines*sprites.LineHeight, ui.RowGap))
	s.canvas.update(f, area, s.tools.Typing())

	s.tools.Begin(f, tools)
	s.showBrushes(f)
	s.showZoom()
	s.showFileTools(f)
	s.showShapeTools()
	s.tools.End(f)

	if !f.In.Held {
		s.keepDraft()
	}
	if f.Pressed(input.Back) {
		s.leave()
	}
}

func (s *editorScene) leave() {
	s.whenNothingIsLost(func() { s.app.scenes.close(s) })
}

func (s *editorScene) showHeader(f *ui.Frame, row image.Rectangle) {
	const undoWidth = 80
	const noKey = 0
	if f.SymbolButton(ui.BackSymbol, sprites.CutLeft(&row, ui.RowHeight, 2*ui.RowGap)) {
		s.leave()
	}
	// The key is left for later in the tick, as it may be meant for the name.
	if f.Shortcut("Undo", noKey, len(s.canvas.history) > 0, sprites.CutRight(&row, undoWidth, ui.RowGap)) {
		s.canvas.undo()
	}
	f.Label("Map editor", row, sprites.Style{Color: f.Colors.Accent, Scale: 2, Bold: true})
}

func (s *editorScene) drawStatus(f *ui.Frame, box image.Rectangle) {
	text, ok := s.canvas.edited.Status()
	style := sprites.Style{Color: f.Colors.Bad, Align: sprites.AlignCentre}
	if ok {
		style.Color = f.Colors.Good
	}
	f.Paragraph(text, box, style)
}

func (s *editorScene) showBrushes(f *ui.Frame) {
	const side = 32
	canvas := &s.canvas
	brushes := canvas.edited.Brushes()
	switch {
	case f.Pressed(input.TurnLeft):
		canvas.brush = ui.Cycle(canvas.brush, -1, len(brushes))
	case f.Pressed(input.TurnRight):
		canvas.brush = ui.Cycle(canvas.brush, 1, len(brushes))
	case f.Pressed(input.Undo):
		canvas.undo()
	}

	s.tools.Text("Brush: "+brushes[canvas.brush].Name, sprites.Style{Color: f.Colors.Dim})
	perRow := max(1, (s.tools.Rest.Dx()+ui.RowGap)/(ui.RowHeight+ui.RowGap))
	rows := min(2, (len(brushes)+perRow-1)/perRow)
	s.brushes.Count = len(brushes)
	s.brushes.Chosen = canvas.brush
	s.brushes.Least = image.Pt(ui.RowHeight, ui.RowHeight)
	box := s.tools.Take(rows*(ui.RowHeight+ui.RowGap) - ui.RowGap)
	s.tools.Gallery(&s.brushes, box, func(card int, inside image.Rectangle) {
		brushes[card].Icon(f.Painter, sprites.Around(sprites.Centre(inside), side, side))
	})
	canvas.brush = s.brushes.Chosen
}

// showZoom is there only for a map whose cells are too small for a finger.
func (s *editorScene) showZoom() {
	zoom := &s.canvas.zoom
	if zoom.parts <= 1 {
		return
	}
	shown := "whole map"
	if zoom.part > 0 {
		shown = fmt.Sprintf("part %d of %d", zoom.part, zoom.parts)
	}
	step := s.tools.Stepper("Zoom", shown, s.tools.Row())
	zoom.part = ui.Cycle(zoom.part, step, zoom.parts+1)
}

func (s *editorScene) showFileTools(f *ui.Frame) {
	const buttons = 3
	row := s.tools.Row()
	save := s.tools.MainButton("Save", sprites.Column(row, 0, buttons, ui.RowGap))
	if s.tools.Button("Try it", sprites.Column(row, 1, buttons, ui.RowGap)) {
		s.app.report(s.tryMap())
	}
	if s.tools.Button("Export", sprites.Column(row, 2, buttons, ui.RowGap)) {
		s.app.report(s.export())
	}
	typing := s.tools.Field(&s.nameField, s.tools.Row())
	if save || typing && f.Pressed(input.Confirm) {
		s.save(func() {})
	}
}

func (s *editorScene) showShapeTools() {
	canvas := &s.canvas
	step := s.tools.Stepper("Mirror", mirrors[canvas.mirror].name, s.tools.Row())
	canvas.mirror = ui.Cycle(canvas.mirror, step, len(mirrors))

	resizer, resizable := canvas.edited.(gamedef.Resizer)
	if !resizable {
		return
	}
	size := canvas.edited.Size()
	wider := s.tools.Stepper("Width", strconv.Itoa(size.X), s.tools.Row())
	taller := s.tools.Stepper("Height", strconv.Itoa(size.Y), s.tools.Row())
	if wider != 0 || taller != 0 {
		canvas.saveForUndo()
		resizer.Resize(size.Add(image.Pt(wider, taller)))
	}
}

// tryMap starts a game on the map, between a person and the weakest level.
func (s *editorScene) tryMap() error {
	g := s.series.Game
	text, err := s.canvas.edited.File(nil)
	if err != nil {
		return err
	}
	// The text is read as a saved file would be, because a game needs its map in the standard form.
	file, err := g.Maps.Read([]byte(text), nil)
	if err != nil {
		return err
	}
	series := s.series
	series.UseMaps(s.fileName(), file.Maps)

	players := []string{"Player 1=" + entry.Human}
	for len(players) < g.MostSeats() {
		players = append(players, g.Window.Levels[0].Bot)
	}
	entrants, err := entry.ResolveAll(context.Background(), g, players, s.app.entries)
	if err != nil {
		return err
	}
	return s.app.openGame(series, entrants, true)
}
