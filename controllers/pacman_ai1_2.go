package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("ai1-2", "the most value a step, with boots and cloak", func() Pacman { return &ai12{} })
}

// ai12 is the course's AI 1-2: score more than the nearest-apple strategy.
// It heads for the item that pays most for each step on the way.
type ai12 struct{}

// ai12Values says how much the bot wants each kind of item. Boots and cloaks
// score nothing, but they lead to more of everything else.
var ai12Values = [pacman.ItemKinds]float64{
	pacman.Apple:     5,
	pacman.Pineapple: 50,
	pacman.Boots:     50,
	pacman.Cloak:     40,
}

// Initialize has nothing to do, because this bot remembers nothing.
func (*ai12) Initialize(*pacman.Helper) {}

// Decide chooses its target anew at every step, because items come and go.
func (*ai12) Decide(h *pacman.Helper) pacman.Action {
	var target pacman.Coord
	bestValuePerStep := 0.0
	for item := range pacman.ItemKinds {
		for _, cell := range h.Items(item) {
			steps := h.Steps(cell)
			if steps <= 0 {
				// There is no way to the cell, or the pacman is on it already.
				continue
			}
			valuePerStep := ai12Values[item] / float64(steps)
			if valuePerStep > bestValuePerStep {
				target = cell
				bestValuePerStep = valuePerStep
			}
		}
	}
	if bestValuePerStep == 0 {
		return pacman.Stay
	}
	// Unlike Toward, Shortcut goes through walls if the cloak lasts long enough.
	return h.Shortcut(target)
}
