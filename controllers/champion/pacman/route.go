package pacman

import "github.com/botcade/botcade/game/pacman"

// router measures the ways from one origin, for a pacman that may have a cloak.
type router struct {
	grid   *grid
	origin pacman.Coord
	// cloakedSteps is how many more steps may pass walls.
	cloakedSteps int
	// exits are the cells where the pacman may stand once those steps are spent.
	// The list stays empty until it is needed.
	exits []uint16
}

// startAt sets the origin of the measurements that follow.
func (r *router) startAt(origin pacman.Coord, cloakedSteps int) {
	r.origin = origin
	r.cloakedSteps = cloakedSteps
	r.exits = r.exits[:0]
}

// stepsTo returns the length of a way that goes straight for as long as the cloak lasts, and then on foot.
// Ending the cloak inside a wall can save steps, because being put out of the wall takes no time.
func (r *router) stepsTo(target *stop) int {
	straight := r.grid.straightSteps(r.origin, target.at)
	if straight <= r.cloakedSteps {
		return straight
	}
	if len(r.exits) == 0 {
		r.listExits()
	}
	stepsOnFoot := uint16(unreachable)
	for _, exit := range r.exits {
		// For a cell that was not reached, the subtraction wraps round to the
		// largest uint16. That saves a test in the planner's busiest loop.
		stepsOnFoot = min(stepsOnFoot, target.onFoot[exit]-atOrigin)
	}
	return r.cloakedSteps + int(stepsOnFoot)
}

// listExits lists the landings of the cells that are exactly cloakedSteps from the origin.
// Those cells form a diamond, with two of them in each row.
func (r *router) listExits() {
	g := r.grid
	if r.cloakedSteps == 0 {
		r.exits = append(r.exits, g.landing[g.cell(r.origin)])
		return
	}
	// A cell that is more than half the map away is nearer the other way round.
	maxDX := min(r.cloakedSteps, g.height/2)
	for dx := -maxDX; dx <= maxDX; dx++ {
		dy := r.cloakedSteps - abs(dx)
		if dy > g.width/2 {
			continue
		}
		row := g.landing[wrap(r.origin.X+dx, g.height)*g.width:]
		left := row[wrap(r.origin.Y-dy, g.width)]
		right := row[wrap(r.origin.Y+dy, g.width)]
		r.exits = append(r.exits, left, right)
	}
}

// wrap brings an index that has crossed a border back onto the map. It is
// faster than %, and right for an index that is less than size out of range.
func wrap(i, size int) int {
	switch {
	case i < 0:
		return i + size
	case i >= size:
		return i - size
	default:
		return i
	}
}

// firstStep returns our pacman's first step on a shortest way to a stop.
func (r *router) firstStep(h *pacman.Helper, target *stop) pacman.Action {
	if target.at == h.Me() {
		return pacman.Stay
	}
	cloaked := ownCloakedSteps(h)
	best := pacman.Stay
	fewestSteps := unreachable
	for _, direction := range pacman.Directions() {
		next := h.Neighbor(h.Me(), direction)
		if cloaked == 0 && r.grid.wall[r.grid.cell(next)] {
			continue
		}
		r.startAt(next, max(0, cloaked-1))
		steps := r.stepsTo(target)
		if steps < fewestSteps {
			best = direction
			fewestSteps = steps
		}
	}
	return best
}
