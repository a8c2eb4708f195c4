package scenes

import (
	"cmp"
	"context"
	"errors"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strconv"
	"time"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const maxUndo = 200

var mirrorNames = [...]string{"none", "left and right", "top and bottom", "both ways"}

// editor paints a map of Pacman or BallFight.
type editor struct {
	app    *app
	series schedule.Series
	// onSave, unless it is nil, is told the file's path.
	onSave func(string)

	draft draft
	// history holds the draft before each change, and stored the text as last opened or saved.
	history []draft
	stored  string
	// ownFile is the path that this editor has written, and may write again unasked.
	ownFile       string
	file          ui.Field
	form          ui.Form
	brush, mirror int
	cursor        image.Point
	// stroking is set during a drag, and onCanvas while the arrows move the cursor.
	stroking, onCanvas bool
}

func newEditor(a *app, series schedule.Series, onSave func(string)) *editor {
	e := &editor{app: a, series: series, onSave: onSave, brush: 1}
	m := schedule.Map{}
	if len(series.Maps) > 0 {
		m = series.Maps[0]
	}
	e.draft = faceOf(series.Game).draft(m.Text)
	e.stored = e.draft.text()
	e.file.Set(cmp.Or(m.File, "my_map"+series.Game.Maps.Extension))
	return e
}

func (e *editor) unsaved() bool { return e.draft.text() != e.stored }

// close rescues work if the window goes without the user having been asked.
func (e *editor) close() {
	if name := time.Now().Format("unsaved-20060102-150405") + e.series.Game.Maps.Extension; e.unsaved() {
		e.app.report(cmp.Or(saveFile(name, []byte(e.draft.text()), false), errors.New("the map was not saved, so it is kept as "+name)))
	}
}

func (e *editor) update(f *ui.Frame) {
	f.KeyBar(append([]ui.Key{{Name: "Click/Enter", Does: "paint"}, {Name: "Q/E", Does: "brush"}, {Name: "Tab", Does: "map or tools", Action: input.Next}, {Name: "U", Does: "undo", Action: input.Undo}}, windowKeys("back")...)...)
	area := f.Heading("MAP EDITOR")
	tools := sprites.CutRight(&area, 250, 12)
	status, fine := e.draft.status()
	f.Paragraph(status, sprites.CutBottom(&area, 3*sprites.LineHeight, 8), sprites.Style{Color: map[bool]color.NRGBA{true: f.Colors.Good, false: f.Colors.Bad}[fine]})
	if f.Pressed(input.Next|input.Previous) && !f.Pressed(input.TurnLeft) {
		e.onCanvas = !e.onCanvas
		f.In.Pressed &^= input.Next | input.Previous | input.TurnRight
	}
	e.canvas(f, e.draft.draw(f, area))
	e.tools(f, tools)
	if f.Pressed(input.Undo) {
		e.undo()
	}
	if f.Pressed(input.Back) {
		e.leave(e.app.pop)
	}
}

func (e *editor) canvas(f *ui.Frame, area image.Rectangle) {
	size, from := e.draft.size(), e.cursor
	if f.In.Moved || f.In.Click {
		e.onCanvas = f.Hovers(area) || e.onCanvas && !f.In.Click && !f.In.Moved
		if at := f.In.Pointer.Sub(area.Min); f.Hovers(area) {
			e.cursor = image.Pt(at.X*size.X/area.Dx(), at.Y*size.Y/area.Dy())
		}
	}
	if !e.onCanvas {
		e.stroking = false
		return
	}
	e.cursor = e.cursor.Add(f.In.Pressed.Offset())
	e.cursor = image.Pt(min(max(e.cursor.X, 0), size.X-1), min(max(e.cursor.Y, 0), size.Y-1))
	if begun := f.Clicked(area) || f.Pressed(input.Confirm); begun {
		e.checkpoint()
		e.stroking = f.In.Held
		e.paint(e.cursor)
	} else if e.stroking = e.stroking && f.In.Held; e.stroking {
		// A quick drag skips cells, which are filled in.
		way := e.cursor.Sub(from)
		for i, steps := 1, max(way.X, -way.X, way.Y, -way.Y); i <= steps; i++ {
			e.paint(from.Add(way.Mul(i).Div(steps)))
		}
	}
	f.Frame(cellBox(area, size, e.cursor).Inset(-1), 2, f.Colors.Accent)
	// The tools get none of what was meant for the map.
	f.In.Pressed &^= input.Directions | input.Confirm | input.Previous | input.Erase
	f.In.Text, f.In.Typed = "", 0
}

func (e *editor) paint(cell image.Point) {
	if !e.draft.paint(cell, e.brush) {
		return
	}
	opposite := e.draft.size().Sub(image.Pt(1, 1)).Sub(cell)
	for ways, twin := range map[int]image.Point{1: {opposite.X, cell.Y}, 2: {cell.X, opposite.Y}, 3: opposite} {
		if e.mirror&ways == ways {
			e.draft.paint(twin, e.brush)
		}
	}
}

// checkpoint comes before each change that can be undone.
func (e *editor) checkpoint() {
	e.history = append(e.history[max(0, len(e.history)+1-maxUndo):], e.draft.clone())
}

func (e *editor) undo() {
	if last := len(e.history) - 1; last >= 0 {
		e.draft, e.history = e.history[last], e.history[:last]
	}
}

func (e *editor) tools(f *ui.Frame, area image.Rectangle) {
	e.form.Begin(f)
	brushes, size := e.draft.brushes(), e.draft.size()
	by := e.form.Stepper("Brush", brushes[e.brush], nextRow(&area))
	if f.Pressed(input.TurnLeft | input.TurnRight) {
		by = map[bool]int{true: -1, false: 1}[f.Pressed(input.TurnLeft)]
	}
	e.brush = cycle(e.brush, by, len(brushes))
	e.mirror = cycle(e.mirror, e.form.Stepper("Mirror", mirrorNames[e.mirror], nextRow(&area)), len(mirrorNames))
	if growth := image.Pt(e.form.Stepper("Width", strconv.Itoa(size.X), nextRow(&area)), e.form.Stepper("Height", strconv.Itoa(size.Y), nextRow(&area))); growth != (image.Point{}) {
		e.checkpoint()
		e.draft.resize(size.Add(growth))
	}
	row := nextRow(&area)
	if e.form.Button("Undo", sprites.Column(row, 0, 2, 4)) {
		e.undo()
	}
	if e.form.Button("Try it", sprites.Column(row, 1, 2, 4)) {
		e.try()
	}
	f.Label("File", sprites.CutTop(&area, 24, 0), sprites.Style{Color: f.Colors.Dim})
	typing := e.form.Field(&e.file, nextRow(&area))
	if e.form.Button("Save", nextRow(&area)) || typing && f.Pressed(input.Confirm) {
		e.save(func() {})
	}
	for _, g := range catalog.All() {
		if faceOf(g).draft != nil && e.form.Button("New "+g.Title+" map", sprites.CutBottom(&area, ui.RowHeight, 4)) {
			e.leave(func() { *e = *newEditor(e.app, schedule.NewSeries(g, e.series.Seed), nil) })
		}
	}
}

func (e *editor) try() {
	series := e.series
	series.Maps = []schedule.Map{{File: e.file.Text(), Text: e.draft.text()}}
	players := append([]string{entry.Human}, slices.Repeat([]string{"easy"}, slices.Max(series.Game.Seats)-1)...)
	entrants, err := entry.ResolveAll(context.Background(), series.Game, players, entry.Config{})
	if err == nil {
		err = e.app.play(series, entrants)
	}
	e.app.report(err)
}

// save asks before it replaces a file, and then goes on.
func (e *editor) save(then func()) {
	path, text := e.file.Text(), e.draft.text()
	err := saveFile(path, []byte(text), path == e.ownFile)
	if errors.Is(err, fs.ErrExist) {
		e.app.ask("Replace the file?", path+" exists already.", answer{"Cancel", func() {}}, answer{"Replace", func() {
			e.ownFile = path
			e.save(then)
		}})
		return
	}
	if e.app.report(err); err != nil {
		return
	}
	e.stored, e.ownFile = text, path
	e.app.notify("Saved " + path)
	if e.onSave != nil {
		e.onSave(path)
	}
	then()
}

// leave goes on once no work can be lost.
func (e *editor) leave(then func()) {
	if !e.unsaved() {
		then()
		return
	}
	e.app.ask("Save the map?", "It has changes that are not in "+e.file.Text()+".",
		answer{"Keep editing", func() {}}, answer{"Save", func() { e.save(then) }}, answer{"Discard", func() {
			e.stored = e.draft.text()
			then()
		}})
}
