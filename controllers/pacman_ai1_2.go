package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("ai1-2", "the most value a step, with boots and cloak", func() Pacman { return &ai12{} })
}

// ai12 is the course's AI 1-2: score more than the nearest-apple strategy.
// It heads for the item that pays most for each step on the way.
type ai12 struct{}

func (*ai12) Initialize(*pacman.Helper) {}

func (*ai12) Decide(h *pacman.Helper) pacman.Action {
	// Boots and cloak score nothing, but they lead to more of everything else.
	worth := [pacman.ItemKinds]float64{pacman.Apple: 5, pacman.Pineapple: 50, pacman.Boots: 50, pacman.Cloak: 40}

	var target pacman.Coord
	best := 0.0
	for item := range pacman.ItemKinds {
		for _, cell := range h.Items(item) {
			if steps := h.Steps(cell); steps > 0 && worth[item]/float64(steps) > best {
				target, best = cell, worth[item]/float64(steps)
			}
		}
	}
	if best == 0 {
		return pacman.Stay
	}
	return h.Shortcut(target)
}
