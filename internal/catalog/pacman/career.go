package pacman

import (
	"fmt"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

var career = &gamedef.Career{Measures: []gamedef.Measure{
	pickUpMeasure("apples", rules.Apple, "eat", "apple"),
	pickUpMeasure("pineapples", rules.Pineapple, "eat", "pineapple"),
	{Name: "boots", AtLeast: bootsWords, NewCounter: countEvents(picksUp(rules.Boots))},
	pickUpMeasure("cloaks", rules.Cloak, "take", "cloak"),
	{Name: "stars", AtLeast: howOften("take the star"), NewCounter: countEvents(picksUp(rules.Star))},
	{Name: "thefts", AtLeast: howOften("rob a rival"), NeedsRival: true, NewCounter: countEvents(robs)},
	{
		Name:       "robbed",
		AtLeast:    howOften("get robbed"),
		AtMost:     seldomRobbedWords,
		NeedsRival: true,
		NewCounter: countEvents(isRobbed),
	},
	{Name: "walls", AtLeast: howOften("walk into a wall with a cloak"), NewCounter: countSteps(entersWall)},
	{Name: "tunnels", AtLeast: howOften("cross the border"), NewCounter: countSteps(crossesBorder)},
	{Name: "seconds", AtLeast: longTimeWords, AtMost: shortTimeWords, NewCounter: newSecondCounter},
}}

func pickUpMeasure(name string, item rules.Item, verb, noun string) gamedef.Measure {
	return gamedef.Measure{
		Name:    name,
		AtLeast: func(n int) string { return verb + " " + sprites.Count(n, noun) },
		AtMost: func(n int) string {
			if n == 0 {
				return verb + " no " + noun
			}
			return verb + " at most " + sprites.Count(n, noun)
		},
		NewCounter: countEvents(picksUp(item)),
	}
}

func bootsWords(n int) string {
	if n == 1 {
		return "take the boots"
	}
	return fmt.Sprintf("take %d pairs of boots", n)
}

func howOften(deed string) func(n int) string {
	return func(n int) string {
		if n == 1 {
			return deed
		}
		return deed + " " + gamedef.Times(n)
	}
}

func seldomRobbedWords(n int) string {
	if n == 0 {
		return "never get robbed"
	}
	return "get robbed at most " + gamedef.Times(n)
}

func longTimeWords(n int) string  { return "play for " + sprites.Count(n, "second") }
func shortTimeWords(n int) string { return "finish within " + sprites.Count(n, "second") }

// eventTest reports whether an event counts for a seat.
type eventTest func(event rules.Event, seat int) bool

func picksUp(item rules.Item) eventTest {
	return func(event rules.Event, seat int) bool {
		return event.Seat == seat && event.Item == item && event.Victim < 0
	}
}

func robs(event rules.Event, seat int) bool     { return event.Seat == seat && event.Victim >= 0 }
func isRobbed(event rules.Event, seat int) bool { return event.Victim == seat }

// eventCounter counts pick-ups or thefts.
type eventCounter struct {
	counts      eventTest
	seat, value int
}

func countEvents(counts eventTest) func(game.State, int) gamedef.Counter {
	return func(_ game.State, seat int) gamedef.Counter {
		return &eventCounter{counts: counts, seat: seat}
	}
}

func (c *eventCounter) Stepped(state game.State, _ []game.Decision) {
	for _, event := range state.(*rules.State).Events() {
		if c.counts(event, c.seat) {
			c.value++
		}
	}
}

func (c *eventCounter) Value() int { return c.value }

// stepTest reports whether a step from a cell counts. The pacman has just begun that step.
type stepTest func(maze *rules.Map, from rules.Coord, p rules.Pacman) bool

// entersWall counts a thick wall only once.
func entersWall(maze *rules.Map, from rules.Coord, p rules.Pacman) bool {
	return maze.IsWall(p.Cell.X, p.Cell.Y) && !maze.IsWall(from.X, from.Y)
}

func crossesBorder(_ *rules.Map, from rules.Coord, p rules.Pacman) bool {
	return p.Cell != beside(from, p.Facing)
}

// stepCounter counts a pacman's steps of some kind.
type stepCounter struct {
	counts      stepTest
	seat, value int
	cell        rules.Coord
}

func countSteps(counts stepTest) func(game.State, int) gamedef.Counter {
	return func(start game.State, seat int) gamedef.Counter {
		return &stepCounter{counts: counts, seat: seat, cell: start.(*rules.State).Pacman(seat).Cell}
	}
}

func (c *stepCounter) Stepped(state game.State, _ []game.Decision) {
	s := state.(*rules.State)
	p := s.Pacman(c.seat)
	// A pacman that is put out of a wall changes its cell too, but is at rest.
	beganStep := p.Cell != c.cell && p.Behind > 0
	if beganStep && c.counts(s.Map(), c.cell, p) {
		c.value++
	}
	c.cell = p.Cell
}

func (c *stepCounter) Value() int { return c.value }

// secondCounter counts the seconds that have begun, so that 10.1 seconds are not within 10.
type secondCounter struct{ tick int }

func newSecondCounter(game.State, int) gamedef.Counter { return &secondCounter{} }

func (c *secondCounter) Stepped(state game.State, _ []game.Decision) {
	c.tick = state.(*rules.State).Tick()
}

func (c *secondCounter) Value() int {
	return (c.tick + rules.TicksPerSecond - 1) / rules.TicksPerSecond
}
