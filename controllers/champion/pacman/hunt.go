package pacman

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// hunt returns the next step of a chase, if we have the star and a chase is worth its time.
func (c *Champion) hunt(h *pacman.Helper) (step pacman.Action, ok bool) {
	endTicks := min(h.PacmanPowerupCD(self), h.TicksLeft())
	if endTicks == 0 {
		return pacman.Stay, false
	}
	if c.victimIsArriving(endTicks) {
		return pacman.Stay, true
	}
	prey, gain := c.bestVictim(h, c.chaser.newThief(c.me, endTicks))
	if prey == nil || gain < c.planner.weights.star.chaseCost*float32(endTicks) {
		return pacman.Stay, false
	}
	if prey.cell == c.me.cell {
		// If we start a tick after the prey, we see where it goes and still touch it.
		// So it can be robbed a second time as soon as its safety ends.
		return pacman.Stay, true
	}
	return c.corneringStep(prey, endTicks), true
}

// victimIsArriving reports whether a rival is in mid-step into our cell, and can be robbed when it arrives.
func (c *Champion) victimIsArriving(endTicks int) bool {
	for i := range c.rivals {
		r := &c.rivals[i]
		if r.cell == c.me.cell && r.safeTicks < r.startTicks && r.startTicks < endTicks {
			return true
		}
	}
	return false
}

// corneringStep returns the step that comes nearest to the prey, and leaves it the worst refuge and the least room.
func (c *Champion) corneringStep(prey *rival, endTicks int) pacman.Action {
	// This many cells of room weigh as much as a tick.
	const cellsPerTick = 16

	best := pacman.Stay
	lowestCost := math.MaxInt
	for _, direction := range pacman.Directions() {
		if !c.me.canDo(c.grid, direction) {
			continue
		}
		t := c.chaser.newThief(c.me.afterStep(c.grid, direction), endTicks)
		// The prey's safety is left out, because it would make every step look alike.
		f := c.chaser.flee(prey.runner, 0, t)
		cost := cellsPerTick*(t.ticksTo(prey.cell)+min(f.margin, pacman.PowerupTicks)) + f.room
		if cost < lowestCost {
			best = direction
			lowestCost = cost
		}
	}
	return best
}

// bestVictim returns the rival from which we can expect most as a thief, and how much that is.
// The rival is nil if we can catch none.
func (c *Champion) bestVictim(h *pacman.Helper, t *thief) (best *rival, gain float32) {
	for i := range c.rivals {
		r := &c.rivals[i]
		expected := c.chanceToRob(t, r) * theftValue(h, r.index)
		if expected > gain {
			best = r
			gain = expected
		}
	}
	return best, gain
}

// chanceToRob guesses how likely a thief is to rob a rival, from the ways on which the rival could run.
func (c *Champion) chanceToRob(t *thief, r *rival) float32 {
	// Each case has a chance for a rival at the end of our reach, and one for a rival beside us.
	const (
		corneredFar, corneredNear = 0.75, 1
		dawdlingFar, dawdlingNear = 0.45, 0.75
		freeNear                  = 0.2
		// We can follow a rival until its safety ends, unless it is faster.
		followedNear = 0.8
	)

	reachTicks := t.ticksTo(r.cell)
	if r.safeTicks >= t.endTicks || reachTicks >= t.endTicks {
		return 0
	}
	nearness := float32(t.endTicks-reachTicks) / float32(t.endTicks-t.startTicks)
	if r.safeTicks > reachTicks {
		if r.bootsTicks > r.safeTicks && t.bootsTicks < r.safeTicks {
			return freeNear * nearness
		}
		return followedNear * nearness
	}

	// A pacman that is busy collecting often runs only when the thief is near.
	dawdleTicks := reachTicks - int(c.planner.weights.star.noticeTicks) - r.startTicks
	dawdler := r.after(c.grid, max(0, dawdleTicks), r.cell)
	switch {
	case c.chaser.flee(dawdler, r.safeTicks, t).margin >= 0:
		return freeNear * nearness
	case c.chaser.flee(r.runner, r.safeTicks, t).margin >= 0:
		return dawdlingFar + product(dawdlingNear-dawdlingFar, nearness)
	default:
		return corneredFar + product(corneredNear-corneredFar, nearness)
	}
}
