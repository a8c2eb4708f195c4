// Package pacman is the strongest Pacman bot. To watch it, give its name as a player:
//
//	botcade match pacman champion
//
// A simple bot heads for one item at a time. The champion plans a tour over
// many items, takes the first step of that tour, and then plans again. The
// amount of work that it does never depends on the clock, so the same seed gives the same game.
//
// Begin reading at [Champion.Decide]. The other files each hold one part of a decision:
//
//   - stops.go lists the items that are worth a visit.
//   - grid.go, cloak.go and route.go measure the ways between them.
//   - tour.go and slot.go search for the best tour, and weights.go says what a tour is worth.
//   - numbers.go lets `botcade tune` change those weights.
//   - rivals.go predicts which items the rivals will take.
//   - star.go robs rivals with the star, and runs from those that have it.
//
// The page docs/champions.md explains the ideas.
package pacman

import "github.com/botcade/botcade/game/pacman"

// self is the helper's number for our own pacman. The rivals count from 1.
const self = 0

// Champion plays one game of Pacman, alone or against three rivals. It
// implements controllers.Pacman. Call Initialize on a zero Champion, and then Decide.
type Champion struct {
	grid *grid
	// distances is measured from where we stand, with what is left of our cloak.
	distances distanceMap
	// nearby lists the cells that distances reaches, nearest first.
	nearby []uint16
	rivals []rival
	// ticksWaited counts the ticks spent in ambush at the present star.
	ticksWaited int
	stops       stopGraph
	planner     planner
	// numbers has the weights by name. It is nil unless Numbers was called.
	numbers map[string]*float64
}

// Initialize learns the maze.
func (c *Champion) Initialize(h *pacman.Helper) {
	c.grid = newGrid(h)
	c.planner.router.grid = c.grid
	c.planner.weights = c.chooseWeights(h.PacmanCount())
	for index := 1; index < h.PacmanCount(); index++ {
		c.rivals = append(c.rivals, rival{index: index})
	}
}

// Decide returns the first step of the best tour, unless the star calls for waiting or running away.
func (c *Champion) Decide(h *pacman.Helper) pacman.Action {
	c.observe(h)
	if c.victimIsArriving(h) {
		return pacman.Stay
	}
	stars := h.Stars()
	if len(stars) == 0 {
		c.ticksWaited = 0
	} else if c.shouldAmbush(h, stars[0]) {
		c.ticksWaited++
		return pacman.Stay
	}
	planned := c.stepOfBestTour(h)
	return c.avoidThieves(h, planned)
}

// observe measures the distances from every pacman.
func (c *Champion) observe(h *pacman.Helper) {
	c.distances = c.grid.measure(c.distances, c.grid.cell(h.Me()), ownCloakedSteps(h))
	// The next measurement overwrites the queue, so it is copied.
	c.nearby = append(c.nearby[:0], c.grid.queue...)
	for i := range c.rivals {
		c.rivals[i].update(h, c.grid)
	}
}

// stepOfBestTour plans a tour, and returns its first step.
func (c *Champion) stepOfBestTour(h *pacman.Helper) pacman.Action {
	c.stops.rebuild(h, c.grid, c.distances, c.planner.weights)
	for i := range c.stops.list {
		predictRivals(&c.stops.list[i], c.rivals)
	}
	if first := c.planner.plan(h, &c.stops); first != nil {
		return c.planner.router.firstStep(h, first)
	}
	// Every item is too far away for a tour, so we walk toward the nearest apple.
	if apple, ok := h.Nearest(h.Apples()); ok {
		return h.Toward(apple)
	}
	return pacman.Stay
}
