package scenes

import (
	"fmt"
	"image"
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/internal/watch"
	"github.com/botcade/botcade/sprites"
)

// watchScene lies under the game of `play --watch`, and starts it again after each build.
// It shows while the players are being built, when they cannot be, and when the user has left the game.
type watchScene struct {
	app    *app
	series schedule.Series
	events <-chan watch.Event

	// entrants are nil during a build, and after one that has failed.
	entrants []*referee.Entrant
	// failure is nil unless the last build has failed.
	failure *errorPane
	// last is the game that was started last, or nil.
	last *gameScreen
	form ui.Form
}

func (a *app) openWatch(series schedule.Series, events <-chan watch.Event) error {
	if err := series.Game.Window.Check(series.Game); err != nil {
		return err
	}
	a.watch = &watchScene{app: a, series: series, events: events}
	a.scenes.open(a.watch)
	return nil
}

// takeEvent is called in every tick, whichever scene is on top.
func (s *watchScene) takeEvent() {
	var event watch.Event
	select {
	case event = <-s.events:
	default:
		return
	}
	s.app.scenes.backTo(s)
	s.releaseEntrants()
	s.failure = nil
	switch {
	case event.Err != nil:
		s.fail(event.Err)
	case event.Entrants != nil:
		s.entrants = event.Entrants
		nameCharacters(s.series, s.entrants)
		s.play()
	}
}

func (s *watchScene) close() {
	s.app.watch = nil
	s.releaseEntrants()
}

// releaseEntrants is for players that never got a game. Those of a game are released when it stops.
func (s *watchScene) releaseEntrants() {
	entrants := s.entrants
	s.entrants = nil
	s.app.stopping.Go(func() { referee.Release(entrants) })
}

func (s *watchScene) fail(err error) {
	s.releaseEntrants()
	s.failure = &errorPane{detail: plainText(err.Error())}
	s.app.frame.Sound(sprites.Refuse)
	s.app.logError(err)
}

// play starts the seed that was played last, at the speed at which it was watched.
func (s *watchScene) play() {
	speed := normalSpeed
	if s.last != nil {
		s.series = s.last.game.series
		speed = s.last.pace.speed
	}
	live, err := startGame(s.app, s.series, s.entrants)
	if err != nil {
		s.fail(err)
		return
	}
	if s.series.Game.Window.Turns != nil {
		turns := newTurnsScene(s.app, live)
		s.last = &turns.gameScreen
		s.app.scenes.open(turns)
	} else {
		realTime := newRealTimeScene(s.app, live)
		if len(realTime.people) == 0 {
			realTime.countdown = 0
		}
		s.last = &realTime.gameScreen
		s.app.scenes.open(realTime)
	}
	s.last.pace.speed = speed

	names := strings.Join(live.fixture.Names(), ", ")
	fmt.Fprintf(s.app.log, "--- Playing seed %d with %s. A save starts it again.\n", live.fixture.Setup.Seed, names)
}

func (s *watchScene) update(f *ui.Frame) {
	showKeyBar(f, nil, "quit")
	switch {
	case s.failure != nil:
		s.showFailure(f)
	case s.entrants == nil:
		f.Banner("Building…", sprites.Centre(f.Area).Sub(image.Pt(0, ui.TitleHeight)), 2)
	default:
		s.showIdle(f)
	}
	if f.Pressed(input.Back) {
		s.app.quit()
	}
}

func (s *watchScene) showFailure(f *ui.Frame) {
	const headline = "Mend this and save. The game then starts by itself."
	_, area := f.Screen("The build failed", courseSize.X)
	height := s.failure.lineCount(headline, area.Dx())*sprites.LineHeight + 2*textPadding
	s.failure.show(f, headline, f.Colors.Bad, sprites.CutTop(&area, min(height, area.Dy()), 0))
}

func (s *watchScene) showIdle(f *ui.Frame) {
	const width = 340
	box := f.Dialog("Watching", width, ui.TitleHeight+ui.RowGap+ui.RowHeight)
	style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	f.Label("Save your bot, and the game starts again.", sprites.CutTop(&box, ui.TitleHeight, ui.RowGap), style)
	left, right := ui.Halves(box)
	s.form.Begin(f)
	if s.form.MainButton("Play again", left) {
		s.play()
	}
	if s.form.Button("Quit", right) {
		s.app.quit()
	}
}
