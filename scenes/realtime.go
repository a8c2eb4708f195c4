package scenes

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// The countdown starts at countdownFrom, and shows each number for ticksPerCount.
const (
	countdownFrom = 3
	ticksPerCount = 40
)

// realTimeScene is a game that runs on by itself while people steer.
type realTimeScene struct {
	gameScreen
	realTime *gamedef.RealTime
	view     realTimeView
	console  console

	// people are the people's seats, and steering has an entry for each of them.
	people   []int
	steering []gamedef.Steering
	// countdown is the number of ticks until the game starts.
	countdown int
	// behind is set while a tick that was due still waits for a bot. waitedTicks is for how long.
	behind      bool
	waitedTicks int
	// lastTick is the window's tick in which the game was last on top.
	lastTick int
}

func newRealTimeScene(a *app, live *liveGame) *realTimeScene {
	s := &realTimeScene{realTime: live.series.Game.Window.RealTime}
	s.view.wholeIfRoomy = live.try != nil
	s.gameScreen = gameScreen{
		app:     a,
		game:    live,
		pace:    newPace(),
		restart: s.startAgain,
		leave:   func() { a.scenes.close(s) },
	}
	s.reset()
	return s
}

// reset forgets all that belongs to one run of the game. Only the speed is kept.
func (s *realTimeScene) reset() {
	s.pace.paused = false
	s.people = s.game.people()
	s.steering = nil
	for _, seat := range s.people {
		s.steering = append(s.steering, s.realTime.NewSteering(s.game.cursor.State, seat))
	}
	s.countdown = countdownFrom * ticksPerCount
	s.behind = false
	s.waitedTicks = 0
	s.console = newConsole(s.game)
	s.results = resultsDialog{}
}

func (s *realTimeScene) startAgain() {
	if err := s.game.restart(nil); err != nil {
		s.app.report(err)
		return
	}
	s.reset()
}

func (s *realTimeScene) update(f *ui.Frame) {
	showKeyBar(f, s.keys(f), "menu")
	due := s.ticksDue(f)
	if !f.Covered {
		s.giveTimeToReact(f)
	}
	s.readSticks(f.In.Sticks)
	if s.countdown > 0 {
		s.countDown(f, due)
	} else if !f.Covered {
		s.play(due)
	}
	s.console.follow(f, s.game)
	if f.Pressed(input.Output) && !s.console.isEmpty() {
		s.console.closed = !s.console.closed
	}
	s.console.show(f, s.game, true)

	picture := s.game.picture
	area := f.Area
	if s.game.try != nil {
		s.game.try.showStrip(f, &area)
	}
	s.view.draw(f, s.app.prefs, s.realTime, picture, s.people, area)
	if s.app.prefs.Thoughts {
		drawLatestThoughts(f, picture, s.game.shown)
	}
	f.Sound(picture.Cue())
	s.game.finishIfOver()
	if !s.game.finished() && s.view.showButtons(f, s.app.prefs, ui.PauseSymbol, area) {
		s.openMenu()
	}
	if !f.Covered {
		s.showOverlay(f, area)
	}
}

// giveTimeToReact counts down briefly when people come back from a menu.
func (s *realTimeScene) giveTimeToReact(f *ui.Frame) {
	const counts = 2
	if f.Tick > s.lastTick+1 && len(s.people) > 0 && !s.game.finished() {
		s.countdown = max(s.countdown, counts*ticksPerCount)
	}
	s.lastTick = f.Tick
}

func (s *realTimeScene) keys(f *ui.Frame) []ui.Key {
	if len(s.people) == 0 {
		own := []ui.Key{{Action: input.Step, Does: "step"}, {Action: input.Restart, Does: "restart"}}
		return slices.Concat(s.view.keys(s.app.prefs), s.pace.keys(), own, s.console.keys())
	}
	const nameWidth = 72
	var keys []ui.Key
	for person, seat := range s.people {
		name := s.game.fixture.Seated(seat).Name
		keys = append(keys, ui.Key{Name: f.In.Prompts.OfStick(person), Does: sprites.Shorten(name, nameWidth)})
	}
	if len(s.people) == 1 {
		keys = []ui.Key{{Action: input.Directions, Does: "steer"}}
	}
	return slices.Concat(keys, s.view.keys(s.app.prefs), s.console.keys())
}

// readSticks gives each person one set of keys. A person who plays alone may use any of them.
func (s *realTimeScene) readSticks(sticks [input.People]input.Stick) {
	if len(s.steering) == 1 {
		var all input.Stick
		for _, stick := range sticks {
			all.Pressed |= stick.Pressed
			all.Held |= stick.Held
		}
		s.steering[0].Read(all)
		return
	}
	for person, steering := range s.steering {
		steering.Read(sticks[person])
	}
}

func (s *realTimeScene) countDown(f *ui.Frame, due int) {
	if f.Pressed(input.Confirm|input.Step) || s.failsAtOnce() {
		s.countdown = 0
		f.Sound(sprites.Go)
		return
	}
	if due > 0 && s.countdown%ticksPerCount == 0 {
		f.Sound(sprites.Countdown)
	}
	s.countdown = max(0, s.countdown-due)
	if s.countdown == 0 {
		f.Sound(sprites.Go)
	}
}

// failsAtOnce reports whether only bots play, and one has failed in the first step. Its author should not have to
// wait to read why.
func (s *realTimeScene) failsAtOnce() bool {
	if len(s.people) > 0 {
		return false
	}
	// The deadline has passed long ago, so this does not wait.
	decisions := s.game.referee.Decisions(0, time.Time{})
	firstStep := decisions[:min(len(decisions), len(s.game.entrants))]
	return slices.ContainsFunc(firstStep, func(d game.Decision) bool { return d.Fault != nil })
}

// play runs the ticks that are due, as far as the bots have decided.
func (s *realTimeScene) play(due int) {
	if s.behind {
		// Otherwise a single step would be lost if a bot were slow.
		due = max(due, 1)
	}
	if due > 0 && (s.pace.paused || s.pace.speed < normalSpeed) {
		s.game.setHelp(1)
	}
	deadline := tickDeadline()
	for range due {
		s.submitMoves()
		advanced := s.game.advance(deadline)
		s.behind = !advanced
		if s.behind {
			s.waitedTicks++
			return
		}
		s.waitedTicks = 0
	}
}

func (s *realTimeScene) submitMoves() {
	var decisions []game.Decision
	for person, seat := range s.people {
		if s.game.waitsFor(seat) {
			decisions = append(decisions, game.Decision{Seat: seat, Move: s.steering[person].Move()})
		}
	}
	s.game.submit(decisions...)
}

// showOverlay shows what lies over the game: the results, the pause, the countdown, or why it stands still.
func (s *realTimeScene) showOverlay(f *ui.Frame, area image.Rectangle) {
	switch {
	case s.game.finished():
		s.showResults(f)
	case s.pace.paused:
		f.Banner(fmt.Sprintf("Paused at tick %d", s.game.cursor.Steps), bannerPlace(area), 1)
	case s.countdown > 0:
		if s.realTime.PointOut != nil {
			s.realTime.PointOut(f, s.game.picture, s.people)
		}
		count := (s.countdown + ticksPerCount - 1) / ticksPerCount
		f.Banner(fmt.Sprintf("Ready… %d", count), bannerPlace(area), 2)
		s.explainSteering(f, area)
	case s.waitedTicks > ticksPerSecond:
		f.Banner("Waiting for a bot's answer…", bannerPlace(area), 1)
	}
}

func (s *realTimeScene) explainSteering(f *ui.Frame, area image.Rectangle) {
	const belowCountdown = 50
	if len(s.people) != 1 {
		return
	}
	text := "Swipe anywhere to steer"
	if !f.ByTouch() {
		text = "Steer with " + f.In.Prompts.Of(input.Directions)
	}
	f.Banner(text, bannerPlace(area).Add(image.Pt(0, belowCountdown)), 1)
}
