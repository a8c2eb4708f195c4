package pacman

import "github.com/botcade/botcade/game/pacman"

// cloakedSteps is how many steps can begin before the cloak runs out.
func cloakedSteps(ghost, speedup int) int {
	const fast = pacman.MoveTicks / 2
	quick := (min(ghost, speedup) + fast - 1) / fast
	return quick + (ghost-quick*fast+pacman.MoveTicks-1)/pacman.MoveTicks
}

// findLandings works out where the rules put a pacman whose cloak runs out on
// each cell: on the nearest one that can be reached on foot from a start.
func (g *grid) findLandings(h *pacman.Helper) {
	g.landing = make([]uint16, len(g.wall))
	depth, queue := make(field, len(g.wall)), make([]uint16, 0, len(g.wall))
	for i := range h.PacmanCount() {
		start := uint16(g.cell(h.PacmanCoord(i)))
		depth[start], g.landing[start], queue = 1, start, append(queue, start)
	}
	for head := 0; head < len(queue); head++ {
		for _, next := range g.next[queue[head]] {
			if depth[next] == 0 && !g.wall[next] {
				depth[next], g.landing[next], queue = 1, next, append(queue, next)
			}
		}
	}
	for head := 0; head < len(queue); head++ {
		cell := queue[head]
		for _, next := range g.next[cell] {
			switch depth[next] {
			case 0:
				depth[next], g.landing[next], queue = depth[cell]+1, g.landing[cell], append(queue, next)
			case depth[cell] + 1:
				g.landing[next] = min(g.landing[next], g.landing[cell])
			}
		}
	}
}

// outset measures the ways from one cell, for a pacman with some cloaked steps left.
type outset struct {
	*grid
	at      pacman.Coord
	cloaked int
	// exits are where it may stand once those steps are spent. They are listed when first needed.
	exits []uint16
}

func (o *outset) moveTo(at pacman.Coord, cloaked int) {
	o.at, o.cloaked, o.exits = at, cloaked, o.exits[:0]
}

// stepsTo goes straight for as long as the cloak lasts, and then on foot.
// Ending the cloak inside a wall can save steps, as being put out takes no time.
func (o *outset) stepsTo(st *stop) int {
	if straight := o.straight(o.at, st.at); straight <= o.cloaked {
		return straight
	}
	if len(o.exits) == 0 {
		o.listExits()
	}
	onFoot := uint16(far)
	for _, exit := range o.exits {
		// A cell that was not reached wraps round to the largest number.
		onFoot = min(onFoot, st.onFoot[exit]-1)
	}
	return o.cloaked + int(onFoot)
}

func (o *outset) listExits() {
	if o.cloaked == 0 {
		o.exits = append(o.exits, o.landing[o.cell(o.at)])
		return
	}
	rows := min(o.cloaked, o.height/2)
	for dx := -rows; dx <= rows; dx++ {
		if dy := o.cloaked - max(dx, -dx); dy <= o.width/2 {
			row := o.landing[wrap(o.at.X+dx, o.height)*o.width:]
			o.exits = append(o.exits, row[wrap(o.at.Y-dy, o.width)], row[wrap(o.at.Y+dy, o.width)])
		}
	}
}

// wrap brings back an index that is less than a size out of range.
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

// toward returns the first step of a shortest way to a stop.
func (o *outset) toward(h *pacman.Helper, st *stop) pacman.Action {
	if st.at == h.Me() {
		return pacman.Stay
	}
	cloaked, best, least := cloakedSteps(h.PacmanGhostCD(0), h.PacmanSpeedupCD(0)), pacman.Stay, far
	for _, way := range pacman.Directions() {
		o.moveTo(h.Neighbor(h.Me(), way), max(0, cloaked-1))
		if steps := o.stepsTo(st); steps < least && (cloaked > 0 || !o.wall[o.cell(o.at)]) {
			best, least = way, steps
		}
	}
	return best
}
