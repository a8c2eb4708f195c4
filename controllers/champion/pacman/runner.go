package pacman

import "github.com/botcade/botcade/game/pacman"

// runner is a pacman at a moment when it can decide. That may be a real moment, or one that we imagine.
type runner struct {
	cell int
	// startTicks is the time from now until that moment.
	startTicks int
	// bootsTicks and cloakTicks are what will be left of its power-ups by then.
	bootsTicks int
	cloakTicks int
	// distances is measured from cell. It is nil for a runner that nobody has measured.
	distances distanceMap
}

// newRunner returns a pacman as it will be at the end of its present step.
func newRunner(h *pacman.Helper, g *grid, index int) runner {
	now := runner{
		bootsTicks: h.PacmanSpeedupCD(index),
		cloakTicks: h.PacmanGhostCD(index),
	}
	return now.after(g, h.PacmanMovingCD(index), g.cell(h.PacmanCoord(index)))
}

// after returns the runner as it will be if it is on a cell some ticks after its start.
func (r *runner) after(g *grid, ticks, cell int) runner {
	if r.cloakTicks <= ticks {
		cell = int(g.landing[cell])
	}
	return runner{
		cell:       cell,
		startTicks: r.startTicks + ticks,
		bootsTicks: max(0, r.bootsTicks-ticks),
		cloakTicks: max(0, r.cloakTicks-ticks),
	}
}

// canDo reports whether an action is anything but a step that a wall blocks.
func (r *runner) canDo(g *grid, action pacman.Action) bool {
	return r.cloakTicks > 0 || !g.wall[g.neighbor(r.cell, action)]
}

// afterStep returns the runner as it will be after an action that it can do. Staying counts as long as a step.
func (r *runner) afterStep(g *grid, action pacman.Action) runner {
	return r.after(g, pacman.TravelTicks(1, r.bootsTicks), g.neighbor(r.cell, action))
}

// cloakedSteps returns how many of its steps may pass walls.
func (r *runner) cloakedSteps() int {
	return cloakedSteps(r.cloakTicks, r.bootsTicks)
}

// ticksTo returns the least time from now in which the runner can reach a cell.
func (r *runner) ticksTo(cell int) int {
	return r.ticksFor(r.distances.steps(cell))
}

// ticksFor returns the time from now until the runner has taken some steps.
func (r *runner) ticksFor(steps int) int {
	return r.startTicks + pacman.TravelTicks(steps, r.bootsTicks)
}
