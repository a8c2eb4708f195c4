package pacman

import "github.com/botcade/botcade/game/pacman"

const (
	// sight is the most cells that one search visits, which bounds the work on a huge map.
	sight = 2500
	// far stands for a distance that is unknown or endless.
	far = 1 << 12
)

// grid is the maze with cells as numbers, for speed.
type grid struct {
	height, width int
	wall          []bool
	// next holds each cell's neighbours, in the order of pacman.Directions.
	next  [][4]uint16
	queue []uint16
	// landing is where a pacman stands after its cloak has run out on a cell.
	landing []uint16
}

// field holds each cell's steps from somewhere, plus one; 0 means not reached.
type field []uint16

func (f field) steps(cell int) int {
	if f[cell] == 0 {
		return far
	}
	return int(f[cell]) - 1
}

func newGrid(h *pacman.Helper) *grid {
	g := &grid{}
	g.height, g.width = h.MapSize()
	g.wall, g.next = make([]bool, g.height*g.width), make([][4]uint16, g.height*g.width)
	for cell := range g.wall {
		c := pacman.Coord{X: cell / g.width, Y: cell % g.width}
		g.wall[cell] = h.IsWall(c.X, c.Y)
		for i, way := range pacman.Directions() {
			g.next[cell][i] = uint16(g.cell(h.Neighbor(c, way)))
		}
	}
	g.findLandings(h)
	return g
}

func (g *grid) cell(c pacman.Coord) int { return c.X*g.width + c.Y }

// straight is the distance through walls and across borders.
func (g *grid) straight(a, b pacman.Coord) int {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return min(dx, g.height-dx) + min(dy, g.width-dy)
}

// spread fills a field from a cell, for a pacman whose next cloaked steps may
// pass walls. The last of those must end on the floor.
func (g *grid) spread(f field, from, cloaked int) field {
	if f == nil {
		f = make(field, len(g.wall))
	}
	clear(f)
	f[from] = 1
	g.queue = append(g.queue[:0], uint16(from))
	for head := 0; head < len(g.queue) && head < sight; head++ {
		cell := g.queue[head]
		for _, next := range g.next[cell] {
			if f[next] == 0 && (!g.wall[next] || int(f[cell]) < cloaked) {
				f[next] = f[cell] + 1
				g.queue = append(g.queue, next)
			}
		}
	}
	return f
}

// firstStep walks back through a field, and returns the way that leaves its origin for a cell.
func (g *grid) firstStep(f field, to int) pacman.Action {
	way := pacman.Stay
	for f[to] > 1 {
		for i, next := range g.next[to] {
			if f[next] == f[to]-1 {
				to, way = int(next), pacman.Directions()[(i+2)%4]
				break
			}
		}
	}
	return way
}
