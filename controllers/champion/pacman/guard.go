package pacman

import "github.com/botcade/botcade/game/pacman"

// claim is a star near us that no rival can get to first.
type claim struct {
	stop
	// deadline is when the first rival could be there, or the game ends.
	deadline int
}

// guardStar returns a step if the star is ours to guard. A star that is taken at once mostly wears off
// unused. So we collect what lies around it, and take it when a rival can be caught. A rival that comes for
// the star makes us take it too, but is then so near that the theft is all but certain.
func (c *Champion) guardStar(h *pacman.Helper) (step pacman.Action, ok bool) {
	star := c.claimStar(h)
	if star == nil {
		return pacman.Stay, false
	}
	ticks := c.me.ticksTo(star.cell)
	atStar := c.me.after(c.grid, ticks, star.cell)
	_, gain := c.bestVictim(h, c.chaser.newThief(atStar, min(ticks+pacman.PowerupTicks, h.TicksLeft())))
	if gain < c.valueOfWaiting(h) {
		if step, ok := c.stepAround(h, star); ok {
			return step, true
		}
		if c.canWaitBeside(star) {
			return pacman.Stay, true
		}
	}
	return c.planner.router.firstStep(h, &star.stop), true
}

// claimStar returns the star if it is ours to guard, and else nil.
func (c *Champion) claimStar(h *pacman.Helper) *claim {
	for _, at := range h.Stars() {
		cell := c.grid.cell(at)
		deadline := h.TicksLeft()
		for i := range c.rivals {
			deadline = min(deadline, c.rivals[i].ticksTo(cell))
		}
		steps := c.me.distances.steps(cell)
		if steps > 0 && steps <= int(c.planner.weights.star.leashSteps) && c.me.ticksFor(steps) <= deadline {
			c.starDistances = c.grid.measure(c.starDistances, cell, 0)
			return &claim{
				stop:     stop{at: at, cell: cell, onFoot: c.starDistances},
				deadline: deadline,
			}
		}
	}
	return nil
}

// valueOfWaiting guesses what we gain by leaving the star where it is for now.
func (c *Champion) valueOfWaiting(h *pacman.Helper) float32 {
	// The hope of a better moment fades over this many ticks, and is gone when a star would outlast the game.
	const fadeTicks = 400

	w := &c.planner.weights.star
	var bestTheft float32
	bestScore := 0
	for other := 1; other < h.PacmanCount(); other++ {
		bestTheft = max(bestTheft, theftValue(h, other))
		bestScore = max(bestScore, h.PacmanScore(other))
	}
	// While we guard one star, no other can come. That suits a leader whose lead will last until the end.
	lead := float32(h.PacmanScore(self) - bestScore)
	if h.TicksLeft() > pacman.Star.ReturnTicks() && lead > w.safeLead*float32(h.TicksLeft()) {
		return bestTheft
	}
	timeLeft := min(1, float32(h.TicksLeft()-pacman.PowerupTicks)/fadeTicks)
	lainTicks := float32(c.starDueAt - h.TicksLeft())
	return product(bestTheft*w.patience, timeLeft) - w.waitCost - product(w.impatience, lainTicks)
}

// stepAround returns the first step of a tour around the star, if we are still first there after that step.
func (c *Champion) stepAround(h *pacman.Helper, star *claim) (step pacman.Action, ok bool) {
	// A rival may find boots while we take the step.
	const spareTicks = 6

	leashSteps := int(c.planner.weights.star.leashSteps)
	first := c.planTour(h, func(cell int) bool {
		steps := star.onFoot.steps(cell)
		return steps > 0 && steps <= leashSteps && c.me.ticksFor(steps+1)+spareTicks <= star.deadline
	})
	if first == nil {
		return pacman.Stay, false
	}
	step = c.planner.router.firstStep(h, first)
	moved := c.me.afterStep(c.grid, step)
	c.planner.router.startAt(c.grid.coord(moved.cell), moved.cloakedSteps())
	stepsBack := c.planner.router.stepsTo(&star.stop)
	isStillFirst := stepsBack > 0 && moved.ticksFor(stepsBack)+spareTicks <= star.deadline
	return step, isStillFirst
}

// canWaitBeside reports whether we are one step from the star, and are still first there if we stay for a tick.
func (c *Champion) canWaitBeside(star *claim) bool {
	const spareTicks = 2

	later := c.me.after(c.grid, 1, c.me.cell)
	isBeside := c.me.distances.steps(star.cell) == 1 && later.cell == c.me.cell
	return isBeside && later.ticksFor(1)+spareTicks <= star.deadline
}
