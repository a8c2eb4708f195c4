package pacman

import "github.com/botcade/botcade/game/pacman"

const (
	// maxSearchedCells is the most cells that one measurement visits. It limits the work on a huge map.
	maxSearchedCells = 2500
	// unreachable stands for a distance or a time that is unknown or endless.
	unreachable = 1 << 12
	// directionCount is the number of neighbours that a cell has.
	directionCount = 4
)

// grid is the maze. It numbers the cells row by row, because an index is faster than a pair of coordinates.
type grid struct {
	height int
	width  int
	wall   []bool
	// neighbors holds each cell's neighbours, in the order of pacman.Directions.
	neighbors [][directionCount]uint16
	// queue lists the cells that the last call of measure reached, nearest first.
	queue []uint16
	// landing says, for each cell, where a pacman ends up if its cloak runs out there.
	landing []uint16
}

// distanceMap holds the number of steps from one origin to each cell, plus one.
// The extra one lets 0 mean that a cell was not reached, so a map is quick to clear.
type distanceMap []uint16

const (
	notReached = 0
	atOrigin   = 1
)

// steps returns the distance of a cell from the origin.
func (d distanceMap) steps(cell int) int {
	if d[cell] == notReached {
		return unreachable
	}
	return int(d[cell]) - atOrigin
}

func newGrid(h *pacman.Helper) *grid {
	height, width := h.MapSize()
	g := &grid{
		height:    height,
		width:     width,
		wall:      make([]bool, height*width),
		neighbors: make([][directionCount]uint16, height*width),
	}
	for cell := range g.wall {
		at := g.coord(cell)
		g.wall[cell] = h.IsWall(at.X, at.Y)
		for i, direction := range pacman.Directions() {
			g.neighbors[cell][i] = uint16(g.cell(h.Neighbor(at, direction)))
		}
	}
	g.findLandings(h)
	return g
}

// cell returns the number of the cell at a coordinate.
func (g *grid) cell(at pacman.Coord) int {
	return at.X*g.width + at.Y
}

// coord returns the coordinate of a cell.
func (g *grid) coord(cell int) pacman.Coord {
	return pacman.Coord{
		X: cell / g.width,
		Y: cell % g.width,
	}
}

// straightSteps returns the distance through walls and across borders.
func (g *grid) straightSteps(a, b pacman.Coord) int {
	dx := abs(a.X - b.X)
	dy := abs(a.Y - b.Y)
	return min(dx, g.height-dx) + min(dy, g.width-dy)
}

func abs(n int) int {
	return max(n, -n)
}

// measure finds the distances from an origin, by a breadth-first search. The
// first cloakedSteps steps may pass walls, but the last of them must end on the floor.
// It writes over distances, or makes a new map if that is nil.
func (g *grid) measure(distances distanceMap, origin, cloakedSteps int) distanceMap {
	if distances == nil {
		distances = make(distanceMap, len(g.wall))
	}
	clear(distances)
	distances[origin] = atOrigin
	g.queue = append(g.queue[:0], uint16(origin))
	for head := 0; head < len(g.queue) && head < maxSearchedCells; head++ {
		cell := g.queue[head]
		for _, next := range g.neighbors[cell] {
			if distances[next] != notReached {
				continue
			}
			// With its extra one, the entry of cell is the number of steps to next.
			if !g.wall[next] || int(distances[cell]) < cloakedSteps {
				distances[next] = distances[cell] + 1
				g.queue = append(g.queue, next)
			}
		}
	}
	return distances
}

// neighbor returns the cell that an action leads to, wall or not.
func (g *grid) neighbor(cell int, action pacman.Action) int {
	for i, direction := range pacman.Directions() {
		if direction == action {
			return int(g.neighbors[cell][i])
		}
	}
	return cell
}
