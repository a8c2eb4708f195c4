package scenes

import (
	"context"
	"image"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/botcade/botcade/internal/catalog"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// canQuit is false in a browser, where there is nothing to go back to.
const canQuit = runtime.GOOS != "js"

// titleScene is the front door. Bots play Pacman behind it.
type titleScene struct {
	app  *app
	form ui.Form
	demo *table
}

func newTitleScene(a *app) *titleScene {
	s := &titleScene{app: a}
	series := schedule.NewSeries(pacmandef.Game, a.drawSeed())
	entrants, err := entry.ResolveAll(context.Background(), pacmandef.Game, []string{"medium", "medium", "medium", "medium"}, entry.Config{})
	if err == nil {
		_, err = series.LoadMaps([]string{"maps/islands.txt"})
	}
	if demo := (&table{app: a, series: series, entrants: entrants}); err == nil && demo.start(nil) == nil {
		s.demo = demo
	}
	return s
}

func (s *titleScene) close() {
	if s.demo != nil {
		s.demo.close()
	}
}

func (s *titleScene) update(f *ui.Frame) {
	back := "quit"
	if !canQuit {
		back = ""
	}
	f.KeyBar(menuKeys(back)...)
	s.showDemo(f)
	box := sprites.Around(sprites.Centre(f.Area), 560, 340)
	f.Panel(box, f.Colors.Accent)
	box = box.Inset(20)
	f.Icon("logo", sprites.Around(sprites.Centre(sprites.CutTop(&box, 76, 0)), 324, 72), sprites.Plain)
	f.Label("Three classic contests, for people and for bots", sprites.CutTop(&box, 28, 8), sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	s.form.Begin(f)
	cards := sprites.CutTop(&box, 152, 8)
	for i, g := range catalog.All() {
		if s.card(f, g, sprites.Column(cards, i, len(catalog.All()), 12)) {
			s.app.push(newSetupScene(s.app, schedule.NewSeries(g, s.app.drawSeed()), nil))
		}
	}
	row := nextRow(&box)
	if s.form.Button("High scores", sprites.Column(row, 0, 3, 12)) {
		s.app.push(&scoresScene{s.app})
	}
	if s.form.Button("Map editor", sprites.Column(row, 1, 3, 12)) {
		s.app.push(newEditor(s.app, schedule.NewSeries(pacmandef.Game, s.app.drawSeed()), nil))
	}
	if s.form.Button("Settings", sprites.Column(row, 2, 3, 12)) {
		s.app.push(&settingsScene{app: s.app})
	}
	if f.Pressed(input.Back) && canQuit {
		s.app.pop()
	}
}

func (s *titleScene) showDemo(f *ui.Frame) {
	if s.demo == nil {
		return
	}
	if s.demo.cursor.State.Over() {
		s.demo.series = s.demo.series.Next()
		s.app.report(s.demo.start(nil))
	}
	if !f.Calm {
		s.demo.advance(time.Now().Add(patience))
	}
	// The maze is drawn a little wider than the window, so that it fills more of it.
	s.demo.picture.DrawBoard(f.Within(f.Area), sprites.Around(sprites.Centre(f.Area), f.Area.Dx()*5/4, f.Area.Dy()))
	f.Clip(sprites.Everywhere)
	f.Fill(f.Area, sprites.Fade(f.Colors.Background, 0.45))
}

func (s *titleScene) card(f *ui.Frame, g *gamedef.Game, box image.Rectangle) bool {
	chosen, focused := s.form.Area(box)
	face, ink := faceOf(g), f.Colors.Text
	f.Fill(box.Inset(2), f.Colors.Background)
	f.Frame(box, 2, f.Colors.Line)
	if focused {
		ink = f.Colors.Accent
		f.Frame(box, 3, ink)
	}
	box = box.Inset(10)
	icons := sprites.CutTop(&box, 58, 0)
	for i, name := range face.icons {
		at := sprites.Centre(sprites.Column(icons, i, len(face.icons), 0))
		if focused && !f.Calm && f.Tick/15%len(face.icons) == i {
			at.Y -= 4
		}
		face.drawIcon(f, name, i, sprites.Around(at, 48, 48))
	}
	f.Label(g.Title, sprites.CutTop(&box, 32, 4), sprites.Style{Color: ink, Scale: 2, Align: sprites.AlignCentre, Bold: true})
	f.Paragraph(face.pitch, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	return chosen
}

func (a *app) drawSeed() int64 {
	if a.Seed != nil {
		return *a.Seed
	}
	return rand.Int64N(1_000_000)
}
