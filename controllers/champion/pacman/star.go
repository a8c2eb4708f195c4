package pacman

import "github.com/botcade/botcade/game/pacman"

const (
	// ambushTicks is how far away a victim may be for us to wait for it.
	ambushTicks = 100
	// maxWaitTicks is the longest that we wait beside one star.
	maxWaitTicks = 2 * ambushTicks
	// dangerTicks is how near a thief must be for us to run.
	dangerTicks = 7 * pacman.MoveTicks
)

// theftValue returns what robbing a rival is worth to us. A theft takes half of the victim's score.
func theftValue(h *pacman.Helper, index int) float32 {
	// Robbing the best rival counts for more, because that is the one that we have to beat.
	const leaderFactor = 1.5

	points := float32(h.PacmanScore(index) / 2)
	for other := 1; other < h.PacmanCount(); other++ {
		if h.PacmanScore(other) > h.PacmanScore(index) {
			return points
		}
	}
	return points * leaderFactor
}

// starValue returns what is at stake in the star: what a rival could take from
// us with it, and what we could take from an average rival.
func starValue(h *pacman.Helper) float32 {
	const (
		rivalCount = 3
		// Not every star leads to a theft.
		theftChance = 0.55
	)
	stakes := float32(h.PacmanScore(self) / 2)
	for other := 1; other < h.PacmanCount(); other++ {
		stakes += theftValue(h, other) / rivalCount
	}
	return stakes * theftChance
}

// shouldAmbush reports whether to wait beside the star. A rival that is coming for it
// cannot turn back in mid-step, so taking the star just ahead of it is a sure theft.
func (c *Champion) shouldAmbush(h *pacman.Helper, starAt pacman.Coord) bool {
	// We want to reach the star at least this long before any rival, and before the game ends.
	const safetyTicks = 2

	star := c.grid.cell(starAt)
	if c.distances.steps(star) != 1 || c.ticksWaited > maxWaitTicks {
		return false
	}
	deadline := h.TicksLeft()
	victimIsComing := false
	for i := range c.rivals {
		r := &c.rivals[i]
		deadline = min(deadline, r.ticksTo(star))
		if r.isWorthWaitingFor(h, star) {
			victimIsComing = true
		}
	}
	// If we wait for one tick, our boots are one tick older when we take the step.
	bootsTicks := max(0, h.PacmanSpeedupCD(self)-1)
	ourTicks := 1 + pacman.TravelTicks(1, bootsTicks)
	return victimIsComing && ourTicks+safetyTicks <= deadline
}

// isWorthWaitingFor reports whether a rival is coming for the star, with enough points to pay for our wait.
func (r *rival) isWorthWaitingFor(h *pacman.Helper, star int) bool {
	// In a tick of waiting we could have collected about this many points.
	const pointsPerTick = 0.5

	ticks := r.ticksTo(star)
	return r.approaches(star) && ticks < ambushTicks && theftValue(h, r.index) > float32(ticks)*pointsPerTick
}

// victimIsArriving reports whether a rival is in mid-step into our cell, and can be robbed when it arrives.
func (c *Champion) victimIsArriving(h *pacman.Helper) bool {
	for i := range c.rivals {
		r := &c.rivals[i]
		entersOurCell := r.movingTicks > 0 && c.distances.steps(r.cell) == 0
		ourStarLasts := h.PacmanPowerupCD(self) > r.movingTicks
		itsSafetyEnds := h.PacmanNoDeadCD(r.index) < r.movingTicks
		if entersOurCell && ourStarLasts && itsSafetyEnds {
			return true
		}
	}
	return false
}

// avoidThieves returns the planned step if it is safe, or else a step away from the rival that has the star.
func (c *Champion) avoidThieves(h *pacman.Helper, planned pacman.Action) pacman.Action {
	next := c.grid.cell(h.Neighbor(h.Me(), planned))
	for i := range c.rivals {
		thief := &c.rivals[i]
		if thief.threatens(h, next) {
			return c.grid.firstStep(c.distances, c.safestCell(h, thief))
		}
	}
	return planned
}

// threatens reports whether a rival could soon rob us on a cell. It allows a step or two for error.
func (r *rival) threatens(h *pacman.Helper, cell int) bool {
	ticks := r.ticksTo(cell)
	starTicks := h.PacmanPowerupCD(r.index)
	safeTicks := h.PacmanNoDeadCD(self)

	arrivesInTime := ticks < dangerTicks && ticks < starTicks+pacman.MoveTicks
	ourSafetyEnds := safeTicks < starTicks && safeTicks < ticks+2*pacman.MoveTicks
	return arrivesInTime && ourSafetyEnds
}

// safestCell returns the floor cell to run to. Of those that we reach well before the
// thief, it prefers one that the thief reaches late and where we are far ahead.
func (c *Champion) safestCell(h *pacman.Helper, thief *rival) int {
	// Two pacmen touch when they are less than half a step apart.
	const touchTicks = pacman.MoveTicks / 2

	best := c.grid.cell(h.Me())
	bestSafety := 0
	for _, nearby := range c.nearby {
		cell := int(nearby)
		ourTicks := pacman.TravelTicks(c.distances.steps(cell), h.PacmanSpeedupCD(self))
		if ourTicks > pacman.PowerupTicks {
			// No star lasts this long, and the remaining cells are even farther away.
			break
		}
		thiefTicks := thief.ticksTo(cell)
		headStart := thiefTicks - ourTicks
		if headStart <= touchTicks || c.grid.wall[cell] {
			continue
		}
		safety := min(thiefTicks, unreachable) + headStart
		if safety > bestSafety {
			best = cell
			bestSafety = safety
		}
	}
	return best
}

// catchChance guesses how likely we are to rob a victim. The chase starts after some
// ticks, from the cell where the victim is now, and we then have the given power-ups.
func catchChance(target *stop, ticks int, left powerUps) float32 {
	const (
		chanceOnFoot    = 0.55
		chanceWithCloak = 0.6
		chanceIfFaster  = 0.8
		// With less of the star left than this, the chance shrinks in proportion.
		fullChaseTicks = 60
	)

	victimSafeTicks := max(0, target.victimSafeTicks-ticks)
	if left.star <= victimSafeTicks {
		return 0
	}
	chance := float32(chanceOnFoot)
	switch {
	case left.boots > 0 && target.victimBootsTicks <= ticks:
		chance = chanceIfFaster
	case left.cloak > 0:
		chance = chanceWithCloak
	}
	if victimSafeTicks > 0 {
		// The victim has time to get away before we may touch it.
		chance /= 2
	}
	return chance * min(1, float32(left.star)/fullChaseTicks)
}
