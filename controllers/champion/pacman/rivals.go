package pacman

import "github.com/botcade/botcade/game/pacman"

// rival is what we have worked out about another pacman.
type rival struct {
	index int
	cell  int
	// steps is from where it is now, and before from the cell that it was in last.
	steps, before   field
	moving, speedup int
}

// watch follows a rival to its latest cell.
func (r *rival) watch(h *pacman.Helper, g *grid) {
	r.moving, r.speedup = h.PacmanMovingCD(r.index), h.PacmanSpeedupCD(r.index)
	if cell := g.cell(h.PacmanCoord(r.index)); cell != r.cell || r.steps == nil {
		r.cell, r.steps, r.before = cell, r.before, r.steps
	}
	r.steps = g.spread(r.steps, r.cell, cloakedSteps(max(0, h.PacmanGhostCD(r.index)-r.moving), max(0, r.speedup-r.moving)))
}

// arrival is the soonest that it can stand on a cell, in ticks.
func (r *rival) arrival(cell int) int {
	return r.moving + pacman.TravelTicks(r.steps.steps(cell), max(0, r.speedup-r.moving))
}

// approaches reports whether its last step brought it nearer to a cell.
func (r *rival) approaches(cell int) bool {
	return r.before != nil && r.steps.steps(cell) < r.before.steps(cell)
}

// contest notes, for each item, when a rival may take it and how likely it is to be left after that.
func contest(list []stop, rivals []rival) {
	for i := range list {
		st := &list[i]
		st.due, st.left = far, 1
		for j := range rivals {
			r := &rivals[j]
			arrival, left := r.arrival(st.cell), float32(0.6)
			switch {
			case st.item == prey:
				continue
			case st.item == pacman.Apple && arrival > 4*pacman.MoveTicks:
				continue
			case st.item == pacman.Apple:
			case r.approaches(st.cell):
				left = 0.02
			default:
				// It would have to change its mind first.
				arrival += 4 * pacman.MoveTicks
			}
			if arrival < st.due {
				st.due, st.left = arrival, left
			}
		}
	}
}
