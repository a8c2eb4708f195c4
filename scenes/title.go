package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// iconSize is the width and height of a game's icons.
const iconSize = 48

// titleScene is the menu, with a card for each game.
type titleScene struct {
	app  *app
	form ui.Form
	// demo plays behind the menu. It is nil if there is none.
	demo *liveGame
}

func newTitleScene(a *app) *titleScene {
	demo, err := startDemo(a)
	a.report(err)
	return &titleScene{app: a, demo: demo}
}

func (s *titleScene) close() {
	if s.demo != nil {
		s.demo.stop()
	}
}

func (s *titleScene) update(f *ui.Frame) {
	if canQuit {
		showKeyBar(f, menuKeys, "quit")
	} else {
		showKeyBar(f, menuKeys, "")
	}
	if s.demo != nil {
		s.app.report(showDemo(f, s.demo))
	}

	box := sprites.Around(sprites.Centre(f.Area), 560, 340)
	f.Panel(box, f.Colors.Accent)
	box = box.Inset(20)
	logoRow := sprites.CutTop(&box, 76, 0)
	f.Icon("logo", sprites.Around(sprites.Centre(logoRow), 324, 72), sprites.Plain)
	motto := sprites.CutTop(&box, ui.RowHeight, 8)
	mottoStyle := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	f.Label("Three classic contests, for people and for bots", motto, mottoStyle)

	s.form.Begin(f)
	s.showCards(f, sprites.CutTop(&box, 152, 8))
	s.showButtons(ui.NextRow(&box))
	if canQuit && f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// titleGap is the space between two cards, and between two buttons.
const titleGap = 12

func (s *titleScene) showCards(f *ui.Frame, row image.Rectangle) {
	for i, g := range s.app.games {
		box := sprites.Column(row, i, len(s.app.games), titleGap)
		pressed, focused := s.form.Area(box)
		drawCard(f, g, box, focused)
		if pressed {
			series := schedule.NewSeries(g, s.app.drawSeed())
			s.app.scenes.open(newSetupScene(s.app, series, nil))
		}
	}
}

func (s *titleScene) showButtons(row image.Rectangle) {
	const buttons = 3
	a := s.app
	if s.form.Button("High scores", sprites.Column(row, 0, buttons, titleGap)) {
		a.scenes.open(&scoresScene{app: a})
	}
	editable := a.editableGames()
	if len(editable) > 0 && s.form.Button("Map editor", sprites.Column(row, 1, buttons, titleGap)) {
		a.openEditor(schedule.NewSeries(editable[0], a.drawSeed()), nil)
	}
	if s.form.Button("Settings", sprites.Column(row, 2, buttons, titleGap)) {
		a.scenes.open(&settingsScene{app: a})
	}
}

func drawCard(f *ui.Frame, g *gamedef.Game, box image.Rectangle, focused bool) {
	titleStyle := sprites.Style{Color: f.Colors.Text, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	f.Fill(box.Inset(2), f.Colors.Background)
	f.Frame(box, 2, f.Colors.Line)
	if focused {
		titleStyle.Color = f.Colors.Accent
		f.Frame(box, 3, f.Colors.Accent)
	}
	box = box.Inset(10)
	drawCardIcons(f, g.Window.Icons, sprites.CutTop(&box, iconSize+10, 0), focused && !f.Calm)
	f.Label(g.Title, sprites.CutTop(&box, ui.TitleHeight, 4), titleStyle)
	f.Paragraph(g.Window.Pitch, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
}

// drawCardIcons can make the icons hop, one after the other.
func drawCardIcons(f *ui.Frame, icons []gamedef.Icon, row image.Rectangle, hopping bool) {
	const hopTicks, hopHeight = 15, 4
	inTheAir := f.Tick / hopTicks % len(icons)
	for i, drawIcon := range icons {
		centre := sprites.Centre(sprites.Column(row, i, len(icons), 0))
		if hopping && i == inTheAir {
			centre.Y -= hopHeight
		}
		drawIcon(f.Painter, sprites.Around(centre, iconSize, iconSize))
	}
}
