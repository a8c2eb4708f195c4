package pacman

import "github.com/botcade/botcade/game/pacman"

// touchTicks is the head start that keeps a pacman out of reach, which is half a step.
const touchTicks = pacman.MoveTicks / 2

// thief is a runner that has the star, or will have it at its start.
type thief struct {
	runner
	// endTicks is the time from now until the star wears off, or the game ends.
	endTicks int
}

// flight says how well a pacman can run from a thief.
type flight struct {
	// margin is by how many ticks the thief is too late for the best refuge. Below 0, no escape is certain.
	margin int
	// room counts the cells that the pacman can reach ahead of the thief.
	room int
}

// chaser works out chases. It holds memory that each of them uses again.
type chaser struct {
	grid           *grid
	thiefDistances distanceMap
	preyDistances  distanceMap
	// reached lists the cells that the last call of spread reached.
	reached []uint16
}

func newChaser(g *grid) *chaser {
	return &chaser{
		grid:           g,
		thiefDistances: make(distanceMap, len(g.wall)),
		preyDistances:  make(distanceMap, len(g.wall)),
	}
}

// newThief gives the star to a runner, and measures its distances. They last until the next call.
func (c *chaser) newThief(r runner, endTicks int) *thief {
	r.distances = c.thiefDistances
	c.spread(&r, func(_, _ int) bool { return true })
	return &thief{runner: r, endTicks: endTicks}
}

// flee tries every way on which the prey stays ahead of the thief, whichever way the thief takes.
// The prey cannot be robbed for safeTicks.
func (c *chaser) flee(prey runner, safeTicks int, t *thief) flight {
	isAhead := func(cell, ticks int) bool {
		return ticks < safeTicks || ticks+touchTicks <= t.ticksTo(cell)
	}
	if !isAhead(prey.cell, prey.startTicks) {
		return flight{margin: t.ticksTo(prey.cell) - touchTicks - t.endTicks}
	}
	prey.distances = c.preyDistances
	c.spread(&prey, func(cell, ticks int) bool {
		return ticks < t.endTicks+pacman.MoveTicks && isAhead(cell, ticks)
	})
	farthest := 0
	for _, cell := range c.reached {
		farthest = max(farthest, t.distances.steps(int(cell)))
	}
	return flight{
		margin: t.ticksFor(farthest) - touchTicks - t.endTicks,
		room:   len(c.reached),
	}
}

// spread fills in a runner's distances, over the cells that isOpen allows at the time when the runner gets there.
// A chase can turn on one step, so unlike grid.measure it follows a cloak that runs out inside a wall.
func (c *chaser) spread(r *runner, isOpen func(cell, ticks int) bool) {
	g := c.grid
	cloaked := r.cloakedSteps()
	clear(r.distances)
	r.distances[r.cell] = atOrigin
	c.reached = append(c.reached[:0], uint16(r.cell))
	for head := 0; head < len(c.reached) && head < maxSearchedCells; head++ {
		cell := c.reached[head]
		steps := r.distances.steps(int(cell)) + 1
		ticks := r.ticksFor(steps)
		for _, next := range g.neighbors[cell] {
			if steps == cloaked {
				next = g.landing[next]
			}
			isBlocked := g.wall[next] && steps > cloaked
			if r.distances[next] == notReached && !isBlocked && isOpen(int(next), ticks) {
				r.distances[next] = r.distances[cell] + 1
				c.reached = append(c.reached, next)
			}
		}
	}
}
