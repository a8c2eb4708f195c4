package scenes

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

// mode is a way to play a game.
type mode struct {
	title, about string
	icon         gamedef.Icon
	// drawProgress is nil if there is nothing to win.
	drawProgress func(f *ui.Frame, line image.Rectangle)
	start        func()
}

// modesScene is what a game's card opens. The title screen keeps it, so the last choice still has the focus.
type modesScene struct {
	app      *app
	game     *gamedef.Game
	stages   career.Career
	hasDaily bool
	form     ui.Form
	// focusFreePlay is set until the first showing, for a player who has so far played only free games.
	focusFreePlay bool
}

func newModesScene(a *app, g *gamedef.Game) *modesScene {
	stages, err := career.Builtin(g)
	a.report(err)
	won, _ := stages.Stars(a.prefs)
	return &modesScene{
		app: a, game: g, stages: stages, hasDaily: hasDaily(g),
		focusFreePlay: won == 0 && len(a.prefs.Recent[g.Name]) > 0,
	}
}

func (*modesScene) dialog() {}

// open goes straight to the set-up of a game that has nothing else.
func (s *modesScene) open() {
	// Another tab or window may have won stars.
	s.app.report(s.app.prefs.Refresh())
	if len(s.modes()) == 1 {
		s.openFreePlay()
	} else {
		s.app.scenes.open(s)
	}
}

func (s *modesScene) openFreePlay() {
	series := schedule.NewSeries(s.game, s.app.drawSeed())
	s.app.scenes.open(newSetupScene(s.app, series, nil))
}

// modes ends with free play.
func (s *modesScene) modes() []mode {
	a := s.app
	var modes []mode
	if len(s.stages) > 0 {
		modes = append(modes, mode{
			title: "Career", about: "From the first steps to the champion.",
			icon: pictureIcon(worldmap.Flag), drawProgress: s.drawStars,
			start: func() { a.scenes.open(newCareerScene(a, s.game.Title, s.stages)) },
		})
	}
	if s.hasDaily {
		modes = append(modes, mode{
			title: "Daily", about: "A new board every day, the same for everyone.",
			icon: pictureIcon(worldmap.Calendar), drawProgress: s.drawDaily,
			start: func() { a.report(a.openDaily(s.game)) },
		})
	}
	free := mode{
		title: "Free play", about: "Any map, against a rival or a friend.",
		icon: s.game.Window.Icons[0], start: s.openFreePlay,
	}
	return append(modes, free)
}

func (s *modesScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	modes := s.modes()
	size := image.Pt(600, 176)
	if f.Upright() {
		size = image.Pt(380, 104*len(modes))
	}
	box := f.Dialog(s.game.Title, size.X, size.Y+2*ui.RowGap+ui.RowHeight)
	left, right := ui.Halves(sprites.CutBottom(&box, ui.RowHeight, 2*ui.RowGap))
	s.form.Begin(f)
	for i, m := range modes {
		card := sprites.Column(box, i, len(modes), 2*ui.RowGap)
		if f.Upright() {
			card = ui.Row(box, i, len(modes))
		}
		if s.focusFreePlay && i == len(modes)-1 {
			s.focusFreePlay = false
			s.form.Focus()
		}
		pressed, focused := s.form.Area(card)
		drawMode(f, m, card, focused && !f.ByTouch())
		if pressed {
			s.app.scenes.close(s)
			m.start()
		}
	}
	if s.form.Button("Back", left) || f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
	if s.form.Button("Open a stage file", right) {
		s.app.scenes.close(s)
		s.app.askForImport([]string{career.Extension})
	}
	if f.In.Dropped != "" {
		s.app.scenes.close(s)
		s.app.importPath(f.In.Dropped)
	}
}

func drawMode(f *ui.Frame, m mode, box image.Rectangle, focused bool) {
	titleStyle := drawMenuCard(f, box, focused)
	box = box.Inset(8)
	var iconBox image.Rectangle
	if f.Upright() {
		iconBox = sprites.CutLeft(&box, iconSize+16, 4)
	} else {
		iconBox = sprites.CutTop(&box, iconSize+12, 0)
	}
	m.icon(f.Painter, sprites.Around(sprites.Centre(iconBox).Add(hop(f, focused)), iconSize, iconSize))
	f.Label(m.title, sprites.CutTop(&box, ui.TitleHeight, 0), titleStyle)
	if m.drawProgress != nil {
		m.drawProgress(f, sprites.CutBottom(&box, sprites.LineHeight, 0))
	}
	f.Paragraph(m.about, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
}

// hop is how far a figure is off the ground in this tick.
func hop(f *ui.Frame, hopping bool) image.Point {
	const hopTicks, height = 20, 3
	if hopping && !f.Calm && f.Tick/hopTicks%2 == 1 {
		return image.Pt(0, -height)
	}
	return image.Point{}
}

func pictureIcon(picture *image.RGBA) gamedef.Icon {
	return func(p sprites.Painter, box image.Rectangle) {
		p.Sprite(picture, box, sprites.Plain)
	}
}

// drawProgress is the line at the foot of the game's card.
func (s *modesScene) drawProgress(f *ui.Frame, line image.Rectangle) {
	left := sprites.CutLeft(&line, line.Dx()*2/5, 0)
	if len(s.stages) > 0 {
		s.drawStars(f, left)
	}
	if s.hasDaily {
		s.drawDaily(f, line)
	}
}

func (s *modesScene) drawStars(f *ui.Frame, line image.Rectangle) {
	won, all := s.stages.Stars(s.app.prefs)
	drawCounted(f, worldmap.Star, fmt.Sprintf("%d/%d", won, all), line, sprites.Style{})
}

func (s *modesScene) drawDaily(f *ui.Frame, line image.Rectangle) {
	today := s.app.now()
	result, _ := s.app.prefs.Daily(s.game.Name, today)
	streak := s.app.prefs.Streak(s.game.Name, today)
	due := sprites.Style{Color: f.Colors.Accent}
	switch {
	case result.Stars > 0:
		drawCounted(f, worldmap.Flame, fmt.Sprintf("%d-day streak", streak), line, sprites.Style{})
	case streak > 0:
		drawCounted(f, worldmap.Flame, fmt.Sprintf("Play day %d", streak+1), line, due)
	default:
		drawCounted(f, worldmap.Calendar, "New daily", line, due)
	}
}

// drawCounted draws a small picture and some words after it, in the middle of a line. It scales both alike.
func drawCounted(f *ui.Frame, picture *image.RGBA, words string, line image.Rectangle, style sprites.Style) {
	const gap = 4
	scale := max(1, style.Scale)
	width := picture.Rect.Dx() * scale
	line = ui.Narrowed(line, width+gap+sprites.TextWidth(words)*scale)
	drawPicture(f, picture, sprites.Centre(sprites.CutLeft(&line, width, gap)), scale)
	f.Label(words, line, style)
}

// drawPicture draws pixel art around a point.
func drawPicture(f *ui.Frame, picture *image.RGBA, centre image.Point, scale int) {
	f.Sprite(picture, sprites.Around(centre, picture.Rect.Dx()*scale, picture.Rect.Dy()*scale), sprites.Plain)
}
