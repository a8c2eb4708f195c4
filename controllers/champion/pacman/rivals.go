package pacman

import "github.com/botcade/botcade/game/pacman"

// rival is what we have worked out about another pacman.
type rival struct {
	// index is its number in the helper's calls.
	index int
	// cell is where it stands, or where its present step ends.
	cell int
	// distances is measured from cell, and oldDistances from the cell that it was in before.
	distances    distanceMap
	oldDistances distanceMap
	// movingTicks is the time until it reaches cell.
	movingTicks int
	// bootsTicks is what will be left of its boots by then.
	bootsTicks int
}

// update follows a rival to its latest cell.
func (r *rival) update(h *pacman.Helper, g *grid) {
	cell := g.cell(h.PacmanCoord(r.index))
	if cell != r.cell || r.distances == nil {
		r.cell = cell
		// The swap keeps the last measurement, and lets the new one reuse the memory of the one before.
		r.distances, r.oldDistances = r.oldDistances, r.distances
	}
	r.movingTicks = h.PacmanMovingCD(r.index)
	r.bootsTicks = max(0, h.PacmanSpeedupCD(r.index)-r.movingTicks)
	cloakTicks := max(0, h.PacmanGhostCD(r.index)-r.movingTicks)
	r.distances = g.measure(r.distances, r.cell, cloakedSteps(cloakTicks, r.bootsTicks))
}

// ticksTo returns the least time in which the rival can reach a cell.
func (r *rival) ticksTo(cell int) int {
	return r.movingTicks + pacman.TravelTicks(r.distances.steps(cell), r.bootsTicks)
}

// approaches reports whether the rival's last step brought it nearer to a cell.
func (r *rival) approaches(cell int) bool {
	return r.oldDistances != nil && r.distances.steps(cell) < r.oldDistances.steps(cell)
}

// predictRivals notes in a stop when the first rival may take its item, and how likely the item is to survive that.
func predictRivals(target *stop, rivals []rival) {
	const (
		// Apples are everywhere, so a rival is expected to take only those that are this near.
		appleRangeTicks = 4 * pacman.MoveTicks
		// A rival that is going elsewhere needs about this long to change its mind.
		turnRoundTicks = 4 * pacman.MoveTicks
		// These are the chances that an item survives a rival that may want it, and one that is heading for it.
		survivesPasserBy = 0.6
		survivesPursuer  = 0.02
	)

	target.contestedAfter = unreachable
	target.survivalChance = 1
	if target.item == victim {
		return
	}
	for i := range rivals {
		r := &rivals[i]
		ticks := r.ticksTo(target.cell)
		chance := float32(survivesPasserBy)
		switch {
		case target.item == pacman.Apple:
			if ticks > appleRangeTicks {
				continue
			}
		case r.approaches(target.cell):
			chance = survivesPursuer
		default:
			ticks += turnRoundTicks
		}
		if ticks < target.contestedAfter {
			target.contestedAfter = ticks
			target.survivalChance = chance
		}
	}
}
