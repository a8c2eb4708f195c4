// Package pacman is the Pacman champion. It lists the stops that are worth a
// visit (stops.go), plans a tour over them with boots and cloak (tour.go, cloak.go),
// and takes the tour's first step. Among rivals it also foresees what they will take
// (rivals.go), and plays for the star (star.go). Its work is fixed, so a seed repeats.
package pacman

import "github.com/botcade/botcade/game/pacman"

// Champion is a controllers.Pacman.
type Champion struct {
	grid *grid
	// mine is the steps from where we stand, with what is left of our cloak.
	mine field
	// nearby lists the cells that mine reaches, nearest first.
	nearby []uint16
	rivals []rival
	// waited counts the ticks spent in ambush at this star.
	waited  int
	stops   stops
	planner planner
}

// Initialize learns the maze.
func (c *Champion) Initialize(h *pacman.Helper) {
	c.grid = newGrid(h)
	c.planner.style, c.planner.from.grid = alone, c.grid
	if h.PacmanCount() > 1 {
		c.planner.style = amongRivals
	}
	for i := 1; i < h.PacmanCount(); i++ {
		c.rivals = append(c.rivals, rival{index: i})
	}
}

// Decide takes the first step of the best tour.
func (c *Champion) Decide(h *pacman.Helper) pacman.Action {
	c.mine = c.grid.spread(c.mine, c.grid.cell(h.Me()), cloakedSteps(h.PacmanGhostCD(0), h.PacmanSpeedupCD(0)))
	c.nearby = append(c.nearby[:0], c.grid.queue...)
	for i := range c.rivals {
		c.rivals[i].watch(h, c.grid)
	}
	if c.pounce(h) || c.ambush(h) {
		return pacman.Stay
	}
	return c.flee(h, c.follow(h))
}

func (c *Champion) follow(h *pacman.Helper) pacman.Action {
	c.stops.survey(h, c.grid, c.mine, c.planner.style)
	contest(c.stops.list, c.rivals)
	first := c.planner.plan(h, &c.stops)
	if first == nil {
		// Nothing pays within the horizon, so walk on to whatever is nearest.
		if apple, ok := h.Nearest(h.Apples()); ok {
			return h.Toward(apple)
		}
		return pacman.Stay
	}
	return c.planner.from.toward(h, first)
}
