package pacman

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// style is what the planner thinks that things are worth, in points. The numbers were tuned by play.
type style struct {
	// horizon is how many ticks a tour covers, and beam how many tours of each slot go on.
	horizon, beam int
	worth         [pacman.ItemKinds]float32
	// What a tick is worth with boots, with a cloak, and in addition with both.
	boots, cloak, both float32
}

var (
	alone = style{
		horizon: maxHorizon, beam: maxBeam, boots: 0.16, cloak: 0.12, both: 0.13,
		worth: [pacman.ItemKinds]float32{pacman.Apple: 5, pacman.Pineapple: 57, pacman.Boots: 4, pacman.Cloak: 8},
	}
	// Among rivals the map changes too fast for a long plan.
	amongRivals = style{
		horizon: 240, beam: 8, boots: 0.22, cloak: 0.06,
		worth: [pacman.ItemKinds]float32{pacman.Apple: 5, pacman.Pineapple: 50, pacman.Boots: 8, pacman.Cloak: 2, pacman.Star: 60},
	}
)

// discount is what a point is worth some ticks from now.
var discount = func() (table [maxHorizon]float32) {
	const patience = 1000
	for t := range table {
		table[t] = float32(math.Exp(-float64(t) / patience))
	}
	return table
}()

// potential is the worth of what is left of boots and cloak.
func (s *style) potential(speedup, ghost int) float32 {
	return s.boots*float32(speedup) + s.cloak*float32(ghost) + s.both*float32(min(speedup, ghost))
}
