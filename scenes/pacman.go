package scenes

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// countTicks is how long each number of the countdown shows.
const countTicks = 40

type pacmanScene struct {
	*table
	pace      pace
	results   results
	steering  [input.People]steering
	countdown int
	// owed is set while a tick that is due waits for a bot.
	owed bool
}

func newPacmanScene(t *table) *pacmanScene { return &pacmanScene{table: t, countdown: 3 * countTicks} }

func (s *pacmanScene) restart() {
	s.app.report(s.start(nil))
	shift := s.pace.shift
	*s = *newPacmanScene(s.table)
	s.pace.shift = shift
}

func (s *pacmanScene) keys() []ui.Key {
	var steer []ui.Key
	for person, seat := range s.people() {
		steer = append(steer, ui.Key{Name: input.StickNames[person], Does: sprites.Shorten(s.fixture.Seated(seat).Name, 72)})
	}
	if len(steer) == 1 {
		steer[0] = ui.Key{Name: "Arrows/WASD", Does: "steer"}
	}
	return slices.Concat(steer, s.pace.keys(), []ui.Key{{Name: "R", Does: "restart", Action: input.Restart}}, windowKeys("leave"))
}

func (s *pacmanScene) update(f *ui.Frame) {
	f.KeyBar(s.keys()...)
	if f.Pressed(input.Restart) {
		s.restart()
	}
	s.steer(f.In)
	due := s.pace.ticks(f)
	switch {
	case s.countdown > 0 && f.Pressed(input.Confirm|input.Step):
		s.countdown = 0
	case s.countdown > 0:
		if s.countdown%countTicks == 0 && due > 0 {
			f.Sound(sprites.Blip)
		}
		s.countdown -= min(due, s.countdown)
	case s.owed:
		s.run(max(1, due))
	default:
		s.run(due)
	}

	s.picture.Draw(f.Painter, f.Area)
	s.app.showLatestThoughts(f, s.picture, s.shown)
	f.Sound(s.picture.Cue())
	overClock := image.Pt(f.Area.Dx()/2, 24)
	switch {
	case s.finished():
		s.results.update(f, s.table, s.restart)
	case s.pace.paused:
		f.Banner("Paused at tick "+strconv.Itoa(s.cursor.Steps), overClock, 2)
	case s.countdown > 0:
		s.picture.(*sprites.Pacman).PointOut(f.Painter, s.people(), f.Tick)
		f.Banner("Ready… "+strconv.Itoa((s.countdown+countTicks-1)/countTicks), overClock, 2)
	}
	if f.Pressed(input.Back) {
		s.app.pop()
	}
}

// steer gives each person a set of keys. A person alone has them all.
func (s *pacmanScene) steer(in input.Input) {
	people := len(s.people())
	if people == 1 {
		for _, stick := range in.Sticks[1:] {
			in.Sticks[0].Pressed |= stick.Pressed
			in.Sticks[0].Held |= stick.Held
		}
	}
	for person := range people {
		s.steering[person].read(in.Sticks[person])
	}
}

func (s *pacmanScene) run(ticks int) {
	deadline := time.Now().Add(patience)
	state, people := s.cursor.State.(*pacman.State), s.people()
	for range ticks {
		for person, seat := range people {
			if s.awaits(seat) {
				s.live.Submit(game.Decision{Seat: seat, Move: s.steering[person].decide(state, seat).String()})
			}
		}
		s.answered = true
		if s.owed = !s.advance(deadline); s.owed {
			return
		}
	}
}

func pacmanOptions(s *setupScene, _ *ui.Frame, area *image.Rectangle) {
	if s.form.Stepper("Pacmen", strconv.Itoa(s.seats), nextRow(area)) != 0 {
		s.seats = 5 - s.seats
	}
}
