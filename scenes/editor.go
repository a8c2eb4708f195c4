package scenes

import (
	"context"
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
	{Name: "Click/Enter", Does: "paint"},
	{Name: "Q/E", Does: "brush"},
	{Name: "Tab", Does: "map or tools", Action: input.Next},
	{Name: "U", Does: "undo", Action: input.Undo},
}

// editorScene is the map editor, for any game that has one. This file has its screen and its tools.
// The painting is in editor_canvas.go, and the saving in editor_file.go.
type editorScene struct {
	app *app
	// series has the game, and the options under which the map is saved and tried.
	series schedule.Series
	canvas editorCanvas
	form   ui.Form

	pathField ui.Field
	// savedText is the map's file as it was last opened or saved.
	savedText string
	// ownPath is the file that this editor has written, which it may write again without asking.
	ownPath string
	// discarded is set once the user has chosen to drop the changes.
	discarded bool
	// onSave, unless it is nil, is told the path of each file that is saved.
	onSave func(path string)
}

// editableGames returns the games that have an editor.
func (a *app) editableGames() []*gamedef.Game {
	var games []*gamedef.Game
	for _, g := range a.games {
		if g.Window.EditMap != nil {
			games = append(games, g)
		}
	}
	return games
}

// openEditor opens the first map of a series, or a new map if it has none.
func (a *app) openEditor(series schedule.Series, onSave func(path string)) {
	editor, err := newEditorScene(a, series, onSave)
	if err != nil {
		a.report(err)
		return
	}
	a.scenes.open(editor)
}

func newEditorScene(a *app, series schedule.Series, onSave func(path string)) (*editorScene, error) {
	opened := schedule.Map{File: "my_map" + series.Game.Maps.Extension}
	if len(series.Maps) > 0 {
		opened = series.Maps[0]
	}
	m, err := series.Game.Window.EditMap(opened.Text)
	if err != nil {
		return nil, err
	}
	text, err := m.File(series.Options)
	if err != nil {
		return nil, err
	}
	s := &editorScene{app: a, series: series, canvas: newEditorCanvas(m), savedText: text, onSave: onSave}
	s.pathField.Set(opened.File)
	return s, nil
}

func (s *editorScene) update(f *ui.Frame) {
	const toolsWidth, statusLines = 250, 3
	showKeyBar(f, editorKeys, "back")
	area := f.Heading("MAP EDITOR")
	tools := sprites.CutRight(&area, toolsWidth, 12)
	s.drawStatus(f, sprites.CutBottom(&area, statusLines*sprites.LineHeight, 8))
	s.canvas.update(f, area)

	s.form.Begin(f)
	s.showPaintTools(f, &tools)
	s.showFileTools(f, &tools)
	s.showNewMapButtons(tools)
	if f.Pressed(input.Undo) {
		s.canvas.undo()
	}
	if f.Pressed(input.Back) {
		s.whenNothingIsLost(func() { s.app.scenes.close(s) })
	}
}

func (s *editorScene) drawStatus(f *ui.Frame, box image.Rectangle) {
	text, ok := s.canvas.edited.Status()
	style := sprites.Style{Color: f.Colors.Bad}
	if ok {
		style.Color = f.Colors.Good
	}
	f.Paragraph(text, box, style)
}

func (s *editorScene) showPaintTools(f *ui.Frame, area *image.Rectangle) {
	canvas := &s.canvas
	brushes := canvas.edited.Brushes()
	step := s.form.Stepper("Brush", brushes[canvas.brush].Name, ui.NextRow(area))
	switch {
	case f.Pressed(input.TurnLeft):
		step = -1
	case f.Pressed(input.TurnRight):
		step = 1
	}
	canvas.brush = ui.Cycle(canvas.brush, step, len(brushes))

	step = s.form.Stepper("Mirror", mirrors[canvas.mirror].name, ui.NextRow(area))
	canvas.mirror = ui.Cycle(canvas.mirror, step, len(mirrors))

	size := canvas.edited.Size()
	wider := s.form.Stepper("Width", strconv.Itoa(size.X), ui.NextRow(area))
	taller := s.form.Stepper("Height", strconv.Itoa(size.Y), ui.NextRow(area))
	if wider != 0 || taller != 0 {
		canvas.resize(size.Add(image.Pt(wider, taller)))
	}

	undoBox, tryBox := ui.Halves(ui.NextRow(area), ui.RowGap)
	if s.form.Button("Undo", undoBox) {
		canvas.undo()
	}
	if s.form.Button("Try it", tryBox) {
		s.app.report(s.tryMap())
	}
}

func (s *editorScene) showFileTools(f *ui.Frame, area *image.Rectangle) {
	f.Label("File", sprites.CutTop(area, 24, 0), sprites.Style{Color: f.Colors.Dim})
	typing := s.form.Field(&s.pathField, ui.NextRow(area))
	pressed := s.form.Button("Save", ui.NextRow(area))
	if pressed || typing && f.Pressed(input.Confirm) {
		s.save(func() {})
	}
}

func (s *editorScene) showNewMapButtons(area image.Rectangle) {
	for _, g := range s.app.editableGames() {
		if s.form.Button("New "+g.Title+" map", sprites.CutBottom(&area, ui.RowHeight, ui.RowGap)) {
			s.whenNothingIsLost(func() { s.startNewMap(g) })
		}
	}
}

// startNewMap puts a fresh editor in the place of this one.
func (s *editorScene) startNewMap(g *gamedef.Game) {
	series := schedule.NewSeries(g, s.series.Seed)
	if g == s.series.Game {
		// The set-up screen will read the new map's file under these options, so it must be written under them.
		series.Options = s.series.Options
	}
	next, err := newEditorScene(s.app, series, nil)
	if err != nil {
		s.app.report(err)
		return
	}
	s.app.scenes.close(s)
	s.app.scenes.open(next)
}

// tryMap starts a game on the map, between a person and the weakest level.
func (s *editorScene) tryMap() error {
	g := s.series.Game
	text, err := s.fileText()
	if err != nil {
		return err
	}
	// The text is read as a saved file would be, because a game needs its map in the standard form.
	file, err := g.Maps.Read([]byte(text), s.series.Options)
	if err != nil {
		return err
	}
	series := s.series
	series.Maps = []schedule.Map{{File: s.pathField.Text(), Text: file.Maps[0]}}

	players := []string{entry.Human}
	for len(players) < g.MostSeats() {
		players = append(players, g.Window.Levels[0].Bot)
	}
	entrants, err := entry.ResolveAll(context.Background(), g, players, s.app.entries)
	if err != nil {
		return err
	}
	return s.app.openGame(series, entrants)
}
