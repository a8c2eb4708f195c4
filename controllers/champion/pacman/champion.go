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
//   - star.go says what the star is worth, and guard.go chooses the moment to take it.
//   - hunt.go robs rivals, and escape.go runs from them. Both work out chases with runner.go and chase.go.
//
// The page docs/champions.md explains the ideas.
package pacman

import "github.com/botcade/botcade/game/pacman"

// self is the helper's number for our own pacman. The rivals count from 1.
const self = 0

// Champion plays one game of Pacman, alone or against three rivals. It
// implements controllers.Pacman. Call Initialize on a zero Champion, and then Decide.
type Champion struct {
	grid    *grid
	me      runner
	rivals  []rival
	stops   stopGraph
	planner planner
	chaser  *chaser
	// starDistances is memory for the distances from a star that we guard.
	starDistances distanceMap
	// starDueAt is what TicksLeft is when the star returns, or was when it last appeared.
	starDueAt int
	// numbers has the weights by name. It is nil unless Numbers was called.
	numbers map[string]*float64
}

// Initialize learns the maze.
func (c *Champion) Initialize(h *pacman.Helper) {
	c.grid = newGrid(h)
	c.chaser = newChaser(c.grid)
	c.starDueAt = h.TicksLeft()
	c.planner.router.grid = c.grid
	c.planner.weights = c.chooseWeights(h.PacmanCount())
	for index := 1; index < h.PacmanCount(); index++ {
		c.rivals = append(c.rivals, rival{index: index})
	}
}

// Decide returns the first step of the best tour, unless the star calls for hunting, guarding or running away.
func (c *Champion) Decide(h *pacman.Helper) pacman.Action {
	c.observe(h)
	if step, ok := c.hunt(h); ok {
		return step
	}
	if step, ok := c.guardStar(h); ok {
		return step
	}
	planned := c.stepOfBestTour(h)
	return c.avoidThieves(h, planned)
}

// observe measures the distances from every pacman, and notes when the star is due.
func (c *Champion) observe(h *pacman.Helper) {
	spare := c.me.distances
	c.me = newRunner(h, c.grid, self)
	c.me.distances = c.grid.measure(spare, c.me.cell, c.me.cloakedSteps())
	for i := range c.rivals {
		c.rivals[i].update(h, c.grid)
	}
	for i := range h.PacmanCount() {
		// A thief's timer tells exactly when it took the star.
		if ticks := h.PacmanPowerupCD(i); ticks > 0 {
			c.starDueAt = h.TicksLeft() + pacman.PowerupTicks - ticks - pacman.Star.ReturnTicks()
		}
	}
	c.planner.expectStar(h, h.TicksLeft()-c.starDueAt)
}

// planTour returns the first stop of the best tour over the cells that isWanted allows, or nil if there is no tour.
func (c *Champion) planTour(h *pacman.Helper, isWanted cellFilter) *stop {
	c.stops.rebuild(h, c.grid, c.me.distances, c.planner.weights, isWanted)
	for i := range c.stops.list {
		predictRivals(&c.stops.list[i], c.rivals)
	}
	return c.planner.plan(h, &c.stops)
}

// stepOfBestTour plans a tour over the whole map, and returns its first step.
func (c *Champion) stepOfBestTour(h *pacman.Helper) pacman.Action {
	if first := c.planTour(h, func(int) bool { return true }); first != nil {
		return c.planner.router.firstStep(h, first)
	}
	// Every item is too far away for a tour, so we walk toward the nearest apple.
	if apple, ok := h.Nearest(h.Apples()); ok {
		return h.Toward(apple)
	}
	return pacman.Stay
}
