package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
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
	// modes has the ways to play each game, by its name.
	modes map[string]*modesScene
	// cannotRefresh keeps a fault in the stored settings from being reported again and again.
	cannotRefresh bool
}

func newTitleScene(a *app) *titleScene {
	demo, err := startDemo(a)
	a.report(err)
	s := &titleScene{app: a, demo: demo, modes: map[string]*modesScene{}}
	for _, g := range a.games {
		s.modes[g.Name] = newModesScene(a, g)
	}
	return s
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
	s.refreshProgress(f)

	size := image.Pt(680, 400)
	buttonRows := 1
	if f.Upright() {
		size = image.Pt(400, 630)
		buttonRows = 2
	}
	box := sprites.Around(sprites.Centre(f.Area), size.X, size.Y).Intersect(f.Area.Inset(ui.Margin))
	f.Panel(box, f.Colors.Accent)
	box = box.Inset(14)
	drawLogo(f, &box)

	s.form.Begin(f)
	buttons := sprites.CutBottom(&box, buttonRows*(ui.RowHeight+ui.RowGap)-ui.RowGap, 2*ui.RowGap)
	s.showCards(f, box)
	s.showButtons(buttons, buttonRows)
	if f.In.Dropped != "" {
		s.app.importPath(f.In.Dropped)
	}
	if canQuit && f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// refreshProgress takes over the stars that another tab or window has won.
func (s *titleScene) refreshProgress(f *ui.Frame) {
	if f.Tick%diskTicks != 0 || s.cannotRefresh {
		return
	}
	err := s.app.prefs.Refresh()
	s.cannotRefresh = err != nil
	s.app.report(err)
}

// drawLogo takes its room off the top of a box.
func drawLogo(f *ui.Frame, box *image.Rectangle) {
	const heightForMotto = 320
	size := image.Pt(324, 72)
	if box.Dx() < size.X {
		size = size.Mul(2).Div(3)
	}
	hasMotto := box.Dy() >= heightForMotto
	row := sprites.CutTop(box, size.Y, ui.RowGap)
	f.Icon("logo", sprites.Around(sprites.Centre(row), size.X, size.Y), sprites.Plain)
	if hasMotto {
		style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
		f.Label("Three classic contests, for people and bots", sprites.CutTop(box, sprites.LineHeight, 14), style)
	}
}

func (s *titleScene) showCards(f *ui.Frame, area image.Rectangle) {
	for i, g := range s.app.games {
		box := sprites.Column(area, i, len(s.app.games), 2*ui.RowGap)
		if f.Upright() {
			box = ui.Row(area, i, len(s.app.games))
		}
		pressed, focused := s.form.Area(box)
		drawGameCard(f, s.modes[g.Name], box, focused && !f.ByTouch())
		if pressed {
			s.modes[g.Name].open()
		}
	}
}

func (s *titleScene) showButtons(area image.Rectangle, rows int) {
	const buttons = 4
	a := s.app
	columns := buttons / rows
	boxOf := func(i int) image.Rectangle {
		return sprites.Column(ui.Row(area, i/columns, rows), i%columns, columns, ui.RowGap)
	}
	if s.form.Button("Best scores", boxOf(0)) {
		a.openScores()
	}
	if s.form.Button("My maps", boxOf(1)) {
		a.scenes.open(&savedMapsScene{app: a})
	}
	if s.form.Button("Replays", boxOf(2)) {
		a.scenes.open(&savedReplaysScene{app: a})
	}
	if s.form.Button("Settings", boxOf(3)) {
		a.scenes.open(&settingsScene{app: a})
	}
}

// drawMenuCard draws an empty card, and returns the style for its title.
func drawMenuCard(f *ui.Frame, box image.Rectangle, focused bool) sprites.Style {
	titleStyle := sprites.Style{Color: f.Colors.Text, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	if focused {
		titleStyle.Color = f.Colors.Accent
	}
	f.Card(box, false, focused)
	f.Fill(box.Inset(2), f.Colors.Background)
	return titleStyle
}

func drawGameCard(f *ui.Frame, modes *modesScene, box image.Rectangle, focused bool) {
	const contentHeight = iconSize + 8 + ui.TitleHeight + 2*sprites.LineHeight
	g := modes.game
	titleStyle := drawMenuCard(f, box, focused)
	box = box.Inset(6)
	modes.drawProgress(f, sprites.CutBottom(&box, sprites.LineHeight, 2))

	var icons image.Rectangle
	if f.Upright() {
		icons = sprites.CutLeft(&box, min(3*iconSize, box.Dx()*9/20), 4)
		box.Min.Y += max(0, box.Dy()-ui.TitleHeight-2*sprites.LineHeight) / 2
	} else {
		box.Min.Y += max(0, box.Dy()-contentHeight) / 2
		icons = ui.Narrowed(sprites.CutTop(&box, iconSize+8, 0), 3*(iconSize+8))
	}
	drawCardIcons(f, g.Window.Icons, icons, focused && !f.Calm)
	f.Label(g.Title, sprites.CutTop(&box, ui.TitleHeight, 0), titleStyle)
	f.Paragraph(g.Window.Pitch, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
}

// drawCardIcons can make the icons hop, one after the other.
func drawCardIcons(f *ui.Frame, icons []gamedef.Icon, row image.Rectangle, hopping bool) {
	const hopTicks, hopHeight = 15, 4
	inTheAir := f.Tick / hopTicks % len(icons)
	for i, drawIcon := range icons {
		column := sprites.Column(row, i, len(icons), 0)
		centre := sprites.Centre(column)
		if hopping && i == inTheAir {
			centre.Y -= hopHeight
		}
		side := min(iconSize, column.Dx())
		drawIcon(f.Painter, sprites.Around(centre, side, side))
	}
}
