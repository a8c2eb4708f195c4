package pacman

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// avoidThieves returns the planned step if we can still get away after it, and else the safest step.
func (c *Champion) avoidThieves(h *pacman.Helper, planned pacman.Action) pacman.Action {
	// These say how many cells of room weigh as much as a tick of margin, and as a tick between us and the thief.
	const (
		cellsPerMarginTick   = 64
		cellsPerDistanceTick = 4
	)

	t := c.threat(h)
	safeTicks := h.PacmanNoDeadCD(self)
	if t == nil || safeTicks >= t.endTicks {
		return planned
	}
	// The thief may find boots or a cloak on its way, so we want some time to spare.
	enough := int(c.planner.weights.star.escapeTicks)
	if c.chaser.flee(c.me.afterStep(c.grid, planned), safeTicks, t).margin >= enough {
		return planned
	}

	best := planned
	bestSafety := math.MinInt
	for _, action := range [...]pacman.Action{pacman.Up, pacman.Right, pacman.Down, pacman.Left, pacman.Stay} {
		if !c.me.canDo(c.grid, action) {
			continue
		}
		moved := c.me.afterStep(c.grid, action)
		f := c.chaser.flee(moved, safeTicks, t)
		safety := cellsPerMarginTick*min(f.margin, 2*enough) + cellsPerDistanceTick*t.ticksTo(moved.cell) + f.room
		if safety > bestSafety {
			best = action
			bestSafety = safety
		}
	}
	return best
}

// threat returns the rival that has the star, or that is about to take it ahead of us. It returns nil if there is none.
func (c *Champion) threat(h *pacman.Helper) *thief {
	for i := range c.rivals {
		r := &c.rivals[i]
		if ticks := h.PacmanPowerupCD(r.index); ticks > 0 {
			return c.chaser.newThief(r.runner, min(ticks, h.TicksLeft()))
		}
	}
	for _, at := range h.Stars() {
		star := c.grid.cell(at)
		if r := c.rivalAheadOfUs(star); r != nil {
			ticks := r.ticksTo(star)
			atStar := r.after(c.grid, ticks-r.startTicks, star)
			return c.chaser.newThief(atStar, min(ticks+pacman.PowerupTicks, h.TicksLeft()))
		}
	}
	return nil
}

// rivalAheadOfUs returns the first rival at the star, of those that seem to want it. It returns nil if we are first.
func (c *Champion) rivalAheadOfUs(star int) *rival {
	const (
		// A rival this near may be guarding the star, whichever way it steps.
		guardSteps = 3
		// For one that needs longer than this, we have time to run later.
		worryTicks = 200
	)

	var first *rival
	firstTicks := min(c.me.ticksTo(star), worryTicks)
	for i := range c.rivals {
		r := &c.rivals[i]
		wantsStar := r.approaches(star) || r.distances.steps(star) <= guardSteps
		if wantsStar && r.ticksTo(star) < firstTicks {
			first = r
			firstTicks = r.ticksTo(star)
		}
	}
	return first
}
