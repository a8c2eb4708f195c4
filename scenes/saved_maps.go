package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// savedMapsScene lists the user's maps and unsaved drawings, and starts new ones.
type savedMapsScene struct {
	savedList
	app      *app
	pictures thumbnails
}

func (s *savedMapsScene) update(f *ui.Frame) {
	a := s.app
	showKeyBar(f, menuKeys, "back")
	if s.refresh(a, f, saves.Drafts, saves.Maps) {
		s.pictures = thumbnails{}
	}
	_, area := f.Screen("My maps", pageWidth)
	s.page.Begin(f, area)
	s.showNewButtons()
	if s.page.Button("Import a map", s.page.Row()) {
		a.askForImport(a.mapExtensions())
	}
	if len(s.items) == 0 {
		s.page.Text("The maps that you draw or import are kept here, and show among the others when you play.",
			sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	}
	for _, item := range s.items {
		if g := a.gameOfMap(item.Name); g != nil {
			s.showMap(f, g, item)
		}
	}
	s.page.End(f)

	if f.In.Dropped != "" {
		a.importPath(f.In.Dropped)
	}
	if f.Pressed(input.Back) {
		a.scenes.close(s)
	}
}

func (s *savedMapsScene) showNewButtons() {
	a := s.app
	var games []*gamedef.Game
	for _, g := range a.games {
		if g.Window.EditMap != nil {
			games = append(games, g)
		}
	}
	row := s.page.Row()
	for i, g := range games {
		if s.page.Button("New "+g.Title, sprites.Column(row, i, len(games), ui.RowGap)) {
			a.report(a.openEditor(schedule.NewSeries(g, a.drawSeed()), openedMap{name: newMapName}, nil))
		}
	}
}

func (s *savedMapsScene) showMap(f *ui.Frame, g *gamedef.Game, item saves.Item) {
	detail := g.Title
	drawIcon := func(box image.Rectangle) {
		s.pictures.draw(s.app, f, schedule.NewSeries(g, 0), savedPrefix+item.Name, box)
	}
	if item.Kind == saves.Drafts {
		drawIcon = func(box image.Rectangle) {
			f.Label("not saved", box, sprites.Style{Color: f.Colors.Accent, Align: sprites.AlignCentre})
		}
	}
	if s.showItem(f, item, detail, drawIcon) {
		s.askAbout(g, item)
	}
}

func (s *savedMapsScene) askAbout(g *gamedef.Game, item saves.Item) {
	a := s.app
	series := schedule.NewSeries(g, a.drawSeed())
	play := func() {
		setup := newSetupScene(a, series, nil)
		setup.useMap(savedPrefix + item.Name)
		a.scenes.open(setup)
	}
	edit := func() { a.report(a.editSaved(series, item, nil)) }

	var answers []answer
	if item.Kind == saves.Maps {
		answers = append(answers, answer{label: "Play", do: play})
	}
	if g.Window.EditMap != nil {
		answers = append(answers, answer{label: "Edit", do: edit})
	}
	a.ask(stemOf(item.Name), "A map for "+g.Title, append(answers, a.exportAndDelete(item)...)...)
}

// offerDraft asks whether to go on with the latest drawing that was never saved, if there is one.
func (a *app) offerDraft() {
	drafts, err := a.saves.List(saves.Drafts)
	a.report(err)
	if len(drafts) == 0 {
		return
	}
	draft := drafts[0]
	g := a.gameOfMap(draft.Name)
	if g == nil || g.Window.EditMap == nil {
		return
	}
	edit := func() { a.report(a.editSaved(schedule.NewSeries(g, a.drawSeed()), draft, nil)) }
	a.ask("Go on drawing?", stemOf(draft.Name)+" was not saved. It waits under My maps.",
		answer{label: "Go on", do: edit}, answer{label: "Later"})
}
