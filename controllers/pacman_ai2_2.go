package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("ai2-2", "value for distance; robs rivals with the star, and runs from it", func() Pacman { return &ai22{} })
}

// ai22 is the course's AI 2-2: win against three rivals. It treats a rival that
// it can rob as one more item, and steps away from a rival that has the star.
type ai22 struct{}

func (*ai22) Initialize(*pacman.Helper) {}

func (a *ai22) Decide(h *pacman.Helper) pacman.Action {
	var target pacman.Coord
	best := 0.0
	consider := func(cell pacman.Coord, worth float64) {
		if steps := h.Steps(cell); steps > 0 && worth/float64(steps) > best {
			target, best = cell, worth/float64(steps)
		}
	}

	worth := [pacman.ItemKinds]float64{pacman.Apple: 5, pacman.Pineapple: 50, pacman.Boots: 50, pacman.Cloak: 40, pacman.Star: 60}
	for item := range pacman.ItemKinds {
		for _, cell := range h.Items(item) {
			consider(cell, worth[item])
		}
	}
	for rival := 1; rival < h.PacmanCount(); rival++ {
		cell := h.PacmanCoord(rival)
		steps := h.Distance(cell, h.Me())
		if h.PacmanPowerupCD(rival) > 0 && h.PacmanNoDeadCD(0) == 0 && steps >= 0 && steps <= 5 {
			return a.flee(h, cell)
		}
		if h.PacmanNoDeadCD(rival) == 0 && steps >= 0 && steps*pacman.MoveTicks/2 < h.PacmanPowerupCD(0) {
			consider(cell, float64(h.PacmanScore(rival)/2))
		}
	}
	if best == 0 {
		return pacman.Stay
	}
	return h.Shortcut(target)
}

// flee takes the step that ends farthest from the thief.
func (*ai22) flee(h *pacman.Helper, thief pacman.Coord) pacman.Action {
	best, farthest := pacman.Stay, h.Distance(thief, h.Me())
	for _, way := range pacman.Directions() {
		if steps := h.Distance(thief, h.Neighbor(h.Me(), way)); steps > farthest {
			best, farthest = way, steps
		}
	}
	return best
}
