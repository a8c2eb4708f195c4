package pacman

import "github.com/botcade/botcade/game/pacman"

// rival is what we have worked out about another pacman.
type rival struct {
	runner
	// index is its number in the helper's calls.
	index int
	// safeTicks is how long it cannot be robbed.
	safeTicks int
	// oldDistances is measured from the cell that it was in before.
	oldDistances distanceMap
}

// update follows a rival to its latest cell.
func (r *rival) update(h *pacman.Helper, g *grid) {
	latest := newRunner(h, g, r.index)
	spare := r.distances
	if latest.cell != r.cell {
		// The swap keeps the last measurement, and lets the new one reuse the memory of the one before.
		spare, r.oldDistances = r.oldDistances, r.distances
	}
	r.runner = latest
	r.distances = g.measure(spare, r.cell, r.cloakedSteps())
	r.safeTicks = h.PacmanNoDeadCD(r.index)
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
