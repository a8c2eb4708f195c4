package pacman

import (
	"cmp"
	"slices"
)

// noWay is the distance that a bot is told for a cell that it cannot reach.
const noWay = -1

// Distance is the number of steps on foot from a to b, across borders too, or
// -1 if there is no way. The first cell may be a wall.
func (h *Helper) Distance(a, b Coord) int {
	m := h.maze
	from := m.index(a)
	to := m.index(b)

	// Between two floor cells the distance is the same both ways. So it saves a search to start
	// at b if that is in the cache, or is the pacman's own cell, which a bot asks about most.
	if m.distances.load(from) == nil && !m.wall[from] && !m.wall[to] {
		if b == h.Me() || m.distances.load(to) != nil {
			from, to = to, from
		}
	}

	steps := m.stepsFrom(from)[to]
	if steps == unreachable {
		return noWay
	}
	return int(steps)
}

// ShortestPath returns the actions that walk from a to b. It is empty if a is
// b, or if there is no way.
func (h *Helper) ShortestPath(a, b Coord) []Action {
	return h.maze.shortestPath(h.maze.index(a), h.maze.index(b))
}

// Toward returns your first step on a shortest path to target, or Stay if there is none.
func (h *Helper) Toward(target Coord) Action {
	path := h.ShortestPath(h.Me(), target)
	if len(path) == 0 {
		return Stay
	}
	return path[0]
}

// SortByDistance sorts cells in place, nearest to from first. Unreachable cells
// come last, and ties go by x and then y.
func (h *Helper) SortByDistance(cells []Coord, from Coord) {
	steps := h.maze.stepsFrom(h.maze.index(from))
	slices.SortFunc(cells, func(a, b Coord) int {
		return cmp.Compare(h.sortKey(steps, a), h.sortKey(steps, b))
	})
}

// Nearest returns the cell that you can walk to soonest, or false if you can reach none.
func (h *Helper) Nearest(cells []Coord) (Coord, bool) {
	// Every cell that can be reached has a key below this one.
	const unreachableKey uint32 = unreachable << indexBits

	steps := h.maze.stepsFrom(h.maze.index(h.Me()))
	var nearest Coord
	lowestKey := unreachableKey
	for _, c := range cells {
		key := h.sortKey(steps, c)
		if key < lowestKey {
			nearest = c
			lowestKey = key
		}
	}
	return nearest, lowestKey < unreachableKey
}

// indexBits is the number of bits that the index of a cell needs.
const indexBits = 16

// sortKey packs a cell's distance into the high half of a number, and its index into the low half.
// One comparison of two keys then orders the cells by distance, then by x, then by y.
func (h *Helper) sortKey(steps []uint16, c Coord) uint32 {
	cell := h.maze.index(c)
	return uint32(steps[cell])<<indexBits | uint32(cell)
}

// Steps is your distance to target: straight through walls if your cloak lasts
// that far, else on foot. It is -1 if there is no way.
func (h *Helper) Steps(target Coord) int {
	if steps, ok := h.stepsWithCloak(target); ok {
		return steps
	}
	return h.Distance(h.Me(), target)
}

// Shortcut returns your first step on the way that Steps measures.
func (h *Helper) Shortcut(target Coord) Action {
	steps, ok := h.stepsWithCloak(target)
	if !ok {
		return h.Toward(target)
	}
	for _, direction := range directions {
		next := h.Neighbor(h.Me(), direction)
		if h.maze.stepsThroughWalls(next, target) < steps {
			return direction
		}
	}
	return Stay
}

// stepsWithCloak returns the steps to target through walls, and whether the pacman has a cloak that lasts so far.
func (h *Helper) stepsWithCloak(target Coord) (steps int, ok bool) {
	me := &h.pacmen[0]
	if me.ghost == 0 {
		return 0, false
	}
	steps = h.maze.stepsThroughWalls(me.cell, target)
	// The cloak only has to last until the last step begins.
	ticksToLastStep := TravelTicks(steps-1, me.speedup)
	return steps, ticksToLastStep < me.ghost
}

// ShowRoute draws your shortest path to target in the window, and marks target.
func (h *Helper) ShowRoute(target Coord) {
	cell := h.Me()
	xy := []int{cell.X, cell.Y}
	for _, action := range h.ShortestPath(cell, target) {
		cell = h.Neighbor(cell, action)
		xy = append(xy, cell.X, cell.Y)
	}
	h.Path(xy...)
	h.Mark(target.X, target.Y)
}
