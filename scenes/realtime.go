package scenes

import (
	"fmt"
	"slices"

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
	app      *app
	game     *liveGame
	realTime *gamedef.RealTime
	pace     pace

	// people are the people's seats, and steering has an entry for each of them.
	people   []int
	steering []gamedef.Steering
	// countdown is the number of ticks until the game starts.
	countdown int
	// behind is set while a tick that was due still waits for a bot.
	behind  bool
	results resultsDialog
}

func newRealTimeScene(a *app, live *liveGame) *realTimeScene {
	s := &realTimeScene{app: a, game: live, realTime: live.series.Game.Window.RealTime, pace: newPace()}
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
	s.results = resultsDialog{}
}

func (s *realTimeScene) restart() {
	if err := s.game.restart(nil); err != nil {
		s.app.report(err)
		return
	}
	s.reset()
}

func (s *realTimeScene) close() {
	s.game.stop()
}

func (s *realTimeScene) update(f *ui.Frame) {
	s.game.reportFailure()
	showKeyBar(f, slices.Concat(s.steeringKeys(), s.pace.allKeys(), []ui.Key{restartKey}), "leave")
	if f.Pressed(input.Restart) {
		s.restart()
	}
	s.readSticks(f.In.Sticks)
	due := s.pace.update(f)
	if s.countdown > 0 {
		s.countDown(f, due)
	} else {
		s.play(due)
	}

	s.game.picture.Draw(f.Painter, f.Area)
	if s.app.prefs.Thoughts {
		drawLatestThoughts(f, s.game.picture, s.game.shown)
	}
	f.Sound(s.game.picture.Cue())
	s.game.finishIfOver()
	s.showOverlay(f)
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

func (s *realTimeScene) steeringKeys() []ui.Key {
	const nameWidth = 72
	if len(s.people) == 1 {
		return []ui.Key{{Name: "Arrows/WASD", Does: "steer"}}
	}
	var keys []ui.Key
	for person, seat := range s.people {
		name := s.game.fixture.Seated(seat).Name
		keys = append(keys, ui.Key{Name: input.Prompts{}.OfStick(person), Does: sprites.Shorten(name, nameWidth)})
	}
	return keys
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
	if f.Pressed(input.Confirm | input.Step) {
		s.countdown = 0
		return
	}
	if due > 0 && s.countdown%ticksPerCount == 0 {
		f.Sound(sprites.Blip)
	}
	s.countdown = max(0, s.countdown-due)
}

// play runs the ticks that are due, as far as the bots have decided.
func (s *realTimeScene) play(due int) {
	if s.behind {
		// Otherwise a single step would be lost if a bot were slow.
		due = max(due, 1)
	}
	deadline := tickDeadline()
	for range due {
		s.submitMoves()
		advanced := s.game.advance(deadline)
		s.behind = !advanced
		if s.behind {
			return
		}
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

// showOverlay shows what lies over the game: the results, the pause or the countdown.
func (s *realTimeScene) showOverlay(f *ui.Frame) {
	switch {
	case s.game.record != nil:
		s.results.show(f, s.game, s.restart)
	case s.pace.paused:
		f.Banner(fmt.Sprintf("Paused at tick %d", s.game.cursor.Steps), topCentre(f.Area), 2)
	case s.countdown > 0:
		if s.realTime.PointOut != nil {
			s.realTime.PointOut(f, s.game.picture, s.people)
		}
		count := (s.countdown + ticksPerCount - 1) / ticksPerCount
		f.Banner(fmt.Sprintf("Ready… %d", count), topCentre(f.Area), 2)
	}
}
