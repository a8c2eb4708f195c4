package scenes

import (
	"context"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// setupScene chooses the map, the players and the options of any game.
type setupScene struct {
	app    *app
	face   face
	series schedule.Series
	form   ui.Form
	// fields are the map, and then the players.
	fields []*ui.Field
	seats  int
	// recalled is the recent set-up that shows.
	recalled int

	// preview shows the settings that previewed spells.
	preview   sprites.Picture
	previewed string
	// checked is each field's text when its problem was last worked out.
	checked []string

	// building is set while programs are being built, which cancel gives up.
	building chan built
	cancel   context.CancelFunc
}

// built is the entrants so far, and the error of the next.
type built struct {
	entrants []*referee.Entrant
	err      error
}

func newSetupScene(a *app, series schedule.Series, entrants []*referee.Entrant) *setupScene {
	s := &setupScene{app: a, face: faceOf(series.Game), series: series, cancel: func() {}}
	s.series.Options = map[string]string{}
	maps.Copy(s.series.Options, series.Options)
	s.fields = []*ui.Field{{Hint: s.face.noMap}}
	if len(series.Maps) > 0 {
		s.fields[0].Set(series.Maps[0].File)
	}
	s.seats = slices.Max(series.Game.Seats)
	for seat := range s.seats {
		field, player := &ui.Field{Hint: "a person"}, s.face.levels[0]
		if seat == 0 {
			player = entry.Human
		}
		if seat < len(entrants) {
			player = entrants[seat].Spec
		}
		if player != entry.Human {
			field.Set(player)
		}
		s.fields = append(s.fields, field)
	}
	s.checked = make([]string, len(s.fields))
	// What the command line asked for comes before what was played last.
	plain := len(entrants) == 0 && len(series.Options) == 0 && series.Limits == series.Game.Limits && (s.path(0) == "" || s.path(0) == series.Game.Maps.Default)
	if recent := a.Settings.Recent[series.Game.Name]; plain && len(recent) > 0 {
		s.recall(recent[0])
	}
	return s
}

func (s *setupScene) close() { s.cancel() }

func nextRow(area *image.Rectangle) image.Rectangle { return sprites.CutTop(area, ui.RowHeight, 4) }

// path returns a field's text without the quotes that Windows puts round a copied path.
func (s *setupScene) path(field int) string {
	text := strings.TrimSpace(s.fields[field].Text())
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		return text[1 : len(text)-1]
	}
	return text
}

func (s *setupScene) update(f *ui.Frame) {
	f.KeyBar(menuKeys("back")...)
	s.form.Begin(f)
	s.check()
	area := f.Heading(strings.ToUpper(s.series.Game.Title))
	column := sprites.CutLeft(&area, max(380, area.Dx()*9/20), 16)
	startLabel := "Start game"
	if s.building != nil {
		startLabel = "Building…"
	}
	if s.form.Button(startLabel, sprites.CutBottom(&column, ui.RowHeight*3/2, 4)) {
		s.start()
	}
	for i := range s.fields[:1+s.seats] {
		s.pathRow(f, i, &column)
	}
	s.levelStepper(&column)
	s.face.options(s, f, &column)
	s.choices(&area)
	s.drawPreview(f, area)
	s.takeDrop(f.In.Dropped)
	s.collect()
	if f.Pressed(input.Back) {
		s.app.pop()
	}
}

// drawPreview shows the board, or in full a problem that is too long for the line under its field.
func (s *setupScene) drawPreview(f *ui.Frame, area image.Rectangle) {
	for _, field := range s.fields[:1+s.seats] {
		if s.preview == nil || len(field.Problem) > len(unknownPlayer) {
			f.Panel(area, f.Colors.Bad)
			f.Paragraph(field.Problem, area.Inset(12), sprites.Style{Color: f.Colors.Bad})
			return
		}
	}
	s.preview.DrawBoard(f.Painter, area)
}

const unknownPlayer = "no such file, and no bot of that name"

func (s *setupScene) pathRow(f *ui.Frame, i int, column *image.Rectangle) {
	field, row, label := s.fields[i], sprites.CutTop(column, ui.RowHeight, 0), fmt.Sprint("Player ", i)
	if i == 0 {
		label = "Map"
	}
	f.Label(label, sprites.CutLeft(&row, ui.LabelWidth, 0), sprites.Style{Color: f.Colors.Dim})
	browse := sprites.CutRight(&row, 64, 4)
	focused := s.form.Field(field, row)
	if f.In.Dropped != "" && f.Hovers(row) {
		field.Set(f.In.Dropped)
		f.In.Dropped = ""
	}
	if s.form.Button("Browse", browse) {
		s.app.push(newPicker(s.app, label, s.offers(i), s.path(i), field.Set))
	} else if focused && f.Pressed(input.Confirm) {
		s.start()
	}
	note := sprites.CutTop(column, sprites.LineHeight, 0)
	note.Min.X += ui.LabelWidth
	problem, _, _ := strings.Cut(field.Problem, "\n")
	f.Label(problem, note, sprites.Style{Color: f.Colors.Bad})
}

// offers are the choices for a field that are no file on disk.
func (s *setupScene) offers(field int) []offer {
	g := s.series.Game
	if field == 0 {
		offers := []offer{{label: s.face.noMap}}
		for _, name := range assets.Maps(g.Maps.Extension) {
			offers = append(offers, offer{name, "built in", name})
		}
		return offers
	}
	offers := []offer{{label: "a person"}}
	for _, name := range g.Bots.Names() {
		offers = append(offers, offer{name, g.Bots.About(name), name})
	}
	return offers
}

// takeDrop puts a file that was dropped beside the fields where it most likely belongs.
func (s *setupScene) takeDrop(path string) {
	switch {
	case path == "":
	case strings.EqualFold(filepath.Ext(path), s.series.Game.Maps.Extension):
		s.fields[0].Set(path)
	default:
		s.fields[s.seats].Set(path)
	}
}

// check marks the fields that are wrong, and redraws the preview, when something has changed.
func (s *setupScene) check() {
	for i := 1; i < len(s.fields); i++ {
		if text := s.path(i); text != s.checked[i] {
			s.checked[i], s.fields[i].Problem = text, ""
			if text != "" && !entry.Exists(s.series.Game, text) {
				s.fields[i].Problem = unknownPlayer
			}
		}
	}
	if settings := fmt.Sprint(s.path(0), s.series.Options, s.series.Seed, s.seats); settings != s.previewed {
		s.previewed, s.preview, s.fields[0].Problem = settings, nil, ""
		if err := s.loadMap(); err != nil {
			s.fields[0].Problem = err.Error()
		}
	}
}

func (s *setupScene) loadMap() error {
	if _, err := s.series.LoadMaps(slices.DeleteFunc([]string{s.path(0)}, func(p string) bool { return p == "" })); err != nil {
		return err
	}
	fixture := s.series.Fixture(0, make([]*referee.Entrant, s.seats))
	state, err := fixture.Rules.New(fixture.Setup)
	if err == nil {
		s.preview = s.series.Game.Picture(state, sprites.Cast{Setup: fixture.Setup, Names: make([]string, s.seats)})
	}
	return err
}

// start builds the players beside the loop, as a compiler may take seconds.
func (s *setupScene) start() {
	// Files may have changed since they were looked at.
	s.previewed = ""
	s.check()
	if s.building != nil || s.fields[0].Problem != "" {
		return
	}
	players := make([]string, s.seats)
	for i := range players {
		s.fields[i+1].Problem = ""
		if players[i] = s.path(i + 1); players[i] == "" {
			players[i] = fmt.Sprintf("Player %d=%s", i+1, entry.Human)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	building, g := make(chan built, 1), s.series.Game
	s.building, s.cancel = building, cancel
	go func() {
		defer cancel()
		entrants, err := entry.ResolveAll(ctx, g, players, entry.Config{})
		building <- built{entrants, err}
	}()
}

func (s *setupScene) collect() {
	select {
	case b := <-s.building:
		s.building = nil
		if b.err != nil {
			s.fields[1+len(b.entrants)].Problem = b.err.Error()
			fmt.Fprintln(s.app.Log, "botcade:", b.err)
			return
		}
		s.remember()
		series := s.series
		series.Options = maps.Clone(series.Options)
		s.app.report(s.app.play(series, b.entrants))
		s.series.Seed++
	default:
	}
}
