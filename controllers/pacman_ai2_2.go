package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	const about = "value for distance; robs rivals with the star, and runs from it"
	PacmanBots.Register("ai2-2", about, func() Pacman { return &ai22{} })
}

// ai22 is the course's AI 2-2: win against three rivals. It treats a rival that
// it can rob as one more item, and steps away from a rival that has the star.
//
// In the helper's calls, pacman 0 is the bot itself and the rivals count from 1.
type ai22 struct{}

// ai22Values says how much the bot wants each kind of item.
var ai22Values = [pacman.ItemKinds]float64{
	pacman.Apple:     5,
	pacman.Pineapple: 50,
	pacman.Boots:     50,
	pacman.Cloak:     40,
	pacman.Star:      60,
}

// ai22Target is a cell that is worth going to.
type ai22Target struct {
	cell  pacman.Coord
	value float64
}

// Initialize has nothing to do, because this bot remembers nothing.
func (*ai22) Initialize(*pacman.Helper) {}

// Decide runs from danger first. When it is safe, it heads for the target that
// pays most for each step on the way.
func (bot *ai22) Decide(h *pacman.Helper) pacman.Action {
	for rival := 1; rival < h.PacmanCount(); rival++ {
		if bot.isThreat(h, rival) {
			return bot.flee(h, h.PacmanCoord(rival))
		}
	}

	var bestCell pacman.Coord
	bestValuePerStep := 0.0
	for _, target := range bot.targets(h) {
		steps := h.Steps(target.cell)
		if steps <= 0 {
			// There is no way to the cell, or the pacman is on it already.
			continue
		}
		valuePerStep := target.value / float64(steps)
		if valuePerStep > bestValuePerStep {
			bestCell = target.cell
			bestValuePerStep = valuePerStep
		}
	}
	if bestValuePerStep == 0 {
		return pacman.Stay
	}
	return h.Shortcut(bestCell)
}

// targets lists every item, and every rival that the bot may be able to rob.
func (bot *ai22) targets(h *pacman.Helper) []ai22Target {
	var targets []ai22Target
	for item := range pacman.ItemKinds {
		for _, cell := range h.Items(item) {
			targets = append(targets, ai22Target{
				cell:  cell,
				value: ai22Values[item],
			})
		}
	}
	for rival := 1; rival < h.PacmanCount(); rival++ {
		if bot.canRob(h, rival) {
			// A theft takes half of the victim's score.
			targets = append(targets, ai22Target{
				cell:  h.PacmanCoord(rival),
				value: float64(h.PacmanScore(rival) / 2),
			})
		}
	}
	return targets
}

// isThreat reports whether a rival has the star and is near enough to rob the bot soon.
func (*ai22) isThreat(h *pacman.Helper, rival int) bool {
	const dangerSteps = 5

	rivalHasStar := h.PacmanPowerupCD(rival) > 0
	botIsSafe := h.PacmanNoDeadCD(0) > 0
	if !rivalHasStar || botIsSafe {
		return false
	}
	steps := h.Distance(h.PacmanCoord(rival), h.Me())
	return steps >= 0 && steps <= dangerSteps
}

// canRob reports whether the bot may reach a rival before its star runs out.
func (*ai22) canRob(h *pacman.Helper, rival int) bool {
	// The bot hopes for the best: that it has boots, or that the rival comes toward it.
	const ticksPerStep = pacman.MoveTicks / 2

	rivalIsSafe := h.PacmanNoDeadCD(rival) > 0
	if rivalIsSafe {
		return false
	}
	steps := h.Distance(h.PacmanCoord(rival), h.Me())
	return steps >= 0 && steps*ticksPerStep < h.PacmanPowerupCD(0)
}

// flee takes the step that ends farthest from the thief.
func (*ai22) flee(h *pacman.Helper, thief pacman.Coord) pacman.Action {
	bestAction := pacman.Stay
	bestDistance := h.Distance(thief, h.Me())
	for _, direction := range pacman.Directions() {
		// The distance to a wall is -1, so a wall is never chosen.
		distance := h.Distance(thief, h.Neighbor(h.Me(), direction))
		if distance > bestDistance {
			bestAction = direction
			bestDistance = distance
		}
	}
	return bestAction
}
