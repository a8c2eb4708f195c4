package controllers

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

func init() {
	const about = "tries random walks in a simulation, and follows the best"
	PacmanBots.Register("lookahead", about, func() Pacman { return &lookahead{} })
}

// lookahead shows how to use a simulation. It finds no routes and picks no targets: it tries plans out by the real
// rules, and sees what they bring.
type lookahead struct {
	rng *rand.Rand
	// plan holds the steps that it means to take next.
	plan []pacman.Action
	// future is the game in which a plan is tried. Using the same one for every try saves making a new one.
	future pacman.State
}

func (bot *lookahead) Initialize(h *pacman.Helper) {
	bot.rng = game.NewRand(h.Seed())
}

// Decide tries the plan as it stands, each open way, and some plans that leave the old one further on.
func (bot *lookahead) Decide(h *pacman.Helper) pacman.Action {
	const laterTurns = 12

	now := h.Simulate(bot.rng.Int64())
	beginnings := [][]pacman.Action{bot.plan}
	for _, direction := range pacman.Directions() {
		if now.CanGo(0, direction) {
			beginnings = append(beginnings, []pacman.Action{direction})
		}
	}
	for range laterTurns {
		kept := bot.rng.IntN(len(bot.plan) + 1)
		beginnings = append(beginnings, bot.plan[:kept])
	}

	bestValue := math.Inf(-1)
	for _, beginning := range beginnings {
		plan, value := bot.try(h, now, beginning)
		if value > bestValue {
			bot.plan = plan
			bestValue = value
		}
	}
	bot.drawPlan(h)
	action := bot.plan[0]
	bot.plan = bot.plan[1:]
	return action
}

func (bot *lookahead) drawPlan(h *pacman.Helper) {
	cell := h.Me()
	points := []int{cell.X, cell.Y}
	for _, action := range bot.plan {
		cell = h.Neighbor(cell, action)
		points = append(points, cell.X, cell.Y)
	}
	h.Path(points...)
}

// try plays the first steps of a plan, and then random ones. It returns them all, and what they are worth.
func (bot *lookahead) try(h *pacman.Helper, now *pacman.State, first []pacman.Action) ([]pacman.Action, float64) {
	const (
		steps = 24
		// Points count for less with each step, because a rival may be there first.
		discount = 0.96
	)

	bot.future.CopyFrom(now)
	plan := slices.Clone(first)
	value := 0.0
	weight := 1.0
	previousCell := h.Me()
	for step := range steps {
		me := bot.future.Pacman(0)
		if step == len(plan) {
			plan = append(plan, bot.randomStep(h, previousCell))
		}
		bot.future.Move(plan[step], nil) // With nil, the rivals stand still.
		gain := bot.gain(me, bot.future.Pacman(0))
		// The conversion stops some processors from fusing * and +, which would round differently.
		value += float64(weight * float64(gain))
		weight *= discount
		previousCell = me.Cell
	}
	return plan, value
}

// gain is the points that one step has brought. Boots and cloaks mostly pay after a plan has ended, so they count too.
func (*lookahead) gain(before, after pacman.Pacman) int {
	const ticksPerPoint = 10

	newTicks := max(0, after.Speedup-before.Speedup) + max(0, after.Ghost-before.Ghost)
	return after.Score - before.Score + newTicks/ticksPerPoint
}

// randomStep takes any open way, but turns back only in a dead end.
func (bot *lookahead) randomStep(h *pacman.Helper, previousCell pacman.Coord) pacman.Action {
	cell := bot.future.Pacman(0).Cell
	back := pacman.Stay
	open := make([]pacman.Action, 0, len(pacman.Directions()))
	for _, direction := range pacman.Directions() {
		if h.Neighbor(cell, direction) == previousCell {
			back = direction
		} else if bot.future.CanGo(0, direction) {
			open = append(open, direction)
		}
	}
	if len(open) == 0 {
		return back
	}
	return open[bot.rng.IntN(len(open))]
}
