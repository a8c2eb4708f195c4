package pacman

import "github.com/botcade/botcade/game/pacman"

// fastMoveTicks is how long a step takes with boots.
const fastMoveTicks = pacman.MoveTicks / 2

// cloakedSteps returns how many steps can begin before the cloak runs out.
func cloakedSteps(cloakTicks, bootsTicks int) int {
	fastSteps := divideRoundingUp(min(cloakTicks, bootsTicks), fastMoveTicks)
	slowSteps := divideRoundingUp(cloakTicks-fastSteps*fastMoveTicks, pacman.MoveTicks)
	return fastSteps + slowSteps
}

// ownCloakedSteps is cloakedSteps for our own pacman as it is now.
func ownCloakedSteps(h *pacman.Helper) int {
	return cloakedSteps(h.PacmanGhostCD(self), h.PacmanSpeedupCD(self))
}

func divideRoundingUp(n, divisor int) int {
	return (n + divisor - 1) / divisor
}

// findLandings works out where the rules put a pacman whose cloak runs out on
// each cell. That is the nearest cell that can be reached on foot from a start.
func (g *grid) findLandings(h *pacman.Helper) {
	g.landing = make([]uint16, len(g.wall))
	// A pacman on a walkable cell stays there. These cells are the origins of a
	// breadth-first search into the walls and the sealed rooms.
	distances := make(distanceMap, len(g.wall))
	queue := g.markWalkable(h, distances)
	for _, cell := range queue {
		g.landing[cell] = cell
	}
	for head := 0; head < len(queue); head++ {
		cell := queue[head]
		for _, next := range g.neighbors[cell] {
			switch distances[next] {
			case notReached:
				distances[next] = distances[cell] + 1
				g.landing[next] = g.landing[cell]
				queue = append(queue, next)
			case distances[cell] + 1:
				// The rules break a tie by x and then by y, which is the order of the cells' numbers.
				g.landing[next] = min(g.landing[next], g.landing[cell])
			}
		}
	}
}

// markWalkable marks as an origin each cell that can be reached on foot from a start, and lists those cells.
func (g *grid) markWalkable(h *pacman.Helper, distances distanceMap) []uint16 {
	cells := make([]uint16, 0, len(g.wall))
	for i := range h.PacmanCount() {
		start := uint16(g.cell(h.PacmanCoord(i)))
		distances[start] = atOrigin
		cells = append(cells, start)
	}
	for head := 0; head < len(cells); head++ {
		for _, next := range g.neighbors[cells[head]] {
			if distances[next] == notReached && !g.wall[next] {
				distances[next] = atOrigin
				cells = append(cells, next)
			}
		}
	}
	return cells
}
