package pacman

import (
	"cmp"
	"slices"
)

// Distance is the number of steps on foot from a to b, across borders too, or
// -1 if there is no way. The first cell may be a wall.
func (h *Helper) Distance(a, b Coord) int {
	m := h.maze
	from, to := m.index(a), m.index(b)
	// Between floor cells either end will do, and on a huge map the choice saves a search.
	if m.routes.find(from) == nil && !m.wall[from] && !m.wall[to] && (b == h.Me() || m.routes.find(to) != nil) {
		from, to = to, from
	}
	if steps := m.stepsFrom(from)[to]; steps != unreachable {
		return int(steps)
	}
	return -1
}

// ShortestPath returns the actions that walk from a to b. It is empty if a is
// b, or if there is no way.
func (h *Helper) ShortestPath(a, b Coord) []Action {
	return h.maze.path(h.maze.index(a), h.maze.index(b))
}

// Toward returns your first step on a shortest path to target, or Stay if there is none.
func (h *Helper) Toward(target Coord) Action {
	if path := h.ShortestPath(h.Me(), target); len(path) > 0 {
		return path[0]
	}
	return Stay
}

// SortByDistance sorts cells in place, nearest to from first. Unreachable cells
// come last, and ties go by x and then y.
func (h *Helper) SortByDistance(cells []Coord, from Coord) {
	steps := h.maze.stepsFrom(h.maze.index(from))
	slices.SortFunc(cells, func(a, b Coord) int {
		return cmp.Compare(h.rank(steps, a), h.rank(steps, b))
	})
}

// Nearest returns the cell that you can walk to soonest, or false if you can reach none.
func (h *Helper) Nearest(cells []Coord) (Coord, bool) {
	steps := h.maze.stepsFrom(h.maze.index(h.Me()))
	const none = unreachable << 16
	best, least := Coord{}, uint32(none)
	for _, c := range cells {
		if rank := h.rank(steps, c); rank < least {
			best, least = c, rank
		}
	}
	return best, least != none
}

// rank orders cells by distance, then by x, then by y.
func (h *Helper) rank(steps []uint16, c Coord) uint32 {
	cell := h.maze.index(c)
	return uint32(steps[cell])<<16 | uint32(cell)
}

// Steps is your distance to target: straight through walls if your cloak lasts
// that far, else on foot. It is -1 if there is no way.
func (h *Helper) Steps(target Coord) int {
	if steps, ok := h.throughWalls(target); ok {
		return steps
	}
	return h.Distance(h.Me(), target)
}

// Shortcut returns your first step on the way that Steps measures.
func (h *Helper) Shortcut(target Coord) Action {
	steps, ok := h.throughWalls(target)
	if !ok {
		return h.Toward(target)
	}
	for _, way := range ways {
		if h.maze.straightSteps(h.Neighbor(h.Me(), way), target) < steps {
			return way
		}
	}
	return Stay
}

func (h *Helper) throughWalls(target Coord) (steps int, ok bool) {
	me := &h.pacmen[0]
	if me.ghost == 0 {
		return 0, false
	}
	steps = h.maze.straightSteps(me.cell, target)
	// Only the start of the last step needs the cloak.
	return steps, TravelTicks(steps-1, me.speedup) < me.ghost
}

// ShowRoute draws your shortest path to target, and marks that.
func (h *Helper) ShowRoute(target Coord) {
	at := h.Me()
	cells := []int{at.X, at.Y}
	for _, way := range h.ShortestPath(at, target) {
		at = h.Neighbor(at, way)
		cells = append(cells, at.X, at.Y)
	}
	h.Path(cells...)
	h.Mark(target.X, target.Y)
}
