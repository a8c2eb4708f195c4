package pacman

import "github.com/botcade/botcade/game/pacman"

const (
	// ambushTicks is how far off a victim may be for us to wait, and dangerTicks how near a thief for us to run.
	ambushTicks = 100
	dangerTicks = 7 * pacman.MoveTicks
)

// loot is what robbing a rival is worth to us. Robbing the leader counts most, as it also sets them back.
func loot(h *pacman.Helper, victim int) float32 {
	worth := float32(h.PacmanScore(victim) / 2)
	for other := 1; other < h.PacmanCount(); other++ {
		if h.PacmanScore(other) > h.PacmanScore(victim) {
			return worth
		}
	}
	return worth * 3 / 2
}

// starStakes counts what the star may win, and what it keeps others from taking.
func starStakes(h *pacman.Helper) float32 {
	stakes := float32(h.PacmanScore(0) / 2)
	for other := 1; other < h.PacmanCount(); other++ {
		stakes += loot(h, other) / 3
	}
	return stakes * 0.55
}

// ambush reports whether to wait beside the star. A rival that is coming for it
// cannot turn back in mid-step, so taking the star just ahead of it is a sure theft.
func (c *Champion) ambush(h *pacman.Helper) bool {
	stars := h.Stars()
	if len(stars) == 0 {
		c.waited = 0
		return false
	}
	star, soonest, coming := c.grid.cell(stars[0]), far, false
	for i := range c.rivals {
		r := &c.rivals[i]
		soonest = min(soonest, r.arrival(star))
		coming = coming || r.approaches(star) && r.arrival(star) < ambushTicks && loot(h, r.index) > float32(r.arrival(star))/2
	}
	// Waiting one more tick must still get us there first.
	spare := min(soonest, h.TicksLeft()) - 1 - pacman.TravelTicks(1, max(0, h.PacmanSpeedupCD(0)-1))
	if c.mine.steps(star) != 1 || spare < 2 || !coming || c.waited > 2*ambushTicks {
		return false
	}
	c.waited++
	return true
}

// pounce stays put for a victim that is already on its way into our cell.
func (c *Champion) pounce(h *pacman.Helper) bool {
	for i := range c.rivals {
		if r := &c.rivals[i]; h.PacmanPowerupCD(0) > r.moving && r.moving > 0 && h.PacmanNoDeadCD(r.index) < r.moving && c.mine.steps(r.cell) == 0 {
			return true
		}
	}
	return false
}

// flee returns a step away from a rival that has the star, if the planned one comes too near.
func (c *Champion) flee(h *pacman.Helper, planned pacman.Action) pacman.Action {
	for i := range c.rivals {
		thief, danger := &c.rivals[i], h.PacmanPowerupCD(c.rivals[i].index)
		next := c.grid.cell(h.Neighbor(h.Me(), planned))
		if arrival := thief.arrival(next); arrival < min(danger+pacman.MoveTicks, dangerTicks) && h.PacmanNoDeadCD(0) < min(danger, arrival+2*pacman.MoveTicks) {
			return c.grid.firstStep(c.mine, c.refuge(h, thief))
		}
	}
	return planned
}

// refuge is the cell, among those that we reach well before the thief, that the thief reaches last.
func (c *Champion) refuge(h *pacman.Helper, thief *rival) int {
	best, latest := c.grid.cell(h.Me()), 0
	for _, cell := range c.nearby {
		ours, theirs := pacman.TravelTicks(c.mine.steps(int(cell)), h.PacmanSpeedupCD(0)), thief.arrival(int(cell))
		if ours > pacman.PowerupTicks {
			break
		}
		if lead := theirs - ours; lead > pacman.MoveTicks/2 && !c.grid.wall[cell] && min(theirs, far)+lead > latest {
			best, latest = int(cell), min(theirs, far)+lead
		}
	}
	return best
}

// catchChance guesses at a chase that starts where the prey is now, with some ticks left of each power.
func catchChance(st *stop, time, speedup, ghost, powerup int) float32 {
	chance := float32(0.55)
	switch {
	case powerup <= max(0, st.safe-time):
		return 0
	case speedup > 0 && st.quick <= time:
		chance = 0.8
	case ghost > 0:
		chance = 0.6
	}
	if st.safe > time {
		chance /= 2
	}
	return chance * min(1, float32(powerup)/60)
}
