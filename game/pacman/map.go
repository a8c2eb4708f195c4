package pacman

import "fmt"

// MaxCells is the size above which a map is refused.
const MaxCells = 40_000

// The course's limits on a student's own map.
const (
	courseMinCells = 200
	courseMaxCells = 2000
)

// Map is a maze with its starts. It never changes, and games may share one.
type Map struct {
	height, width int
	wall          []bool
	solo          Coord
	four          [maxSeats]Coord
	// next holds each cell's neighbours, in the order of ways.
	next   [][4]uint16
	routes routeCache
}

func newMap(height, width int, wall []bool) *Map {
	m := &Map{height: height, width: width, wall: wall, next: make([][4]uint16, len(wall))}
	for cell := range wall {
		for i, way := range ways {
			m.next[cell][i] = uint16(m.index(m.neighbor(m.coord(cell), way)))
		}
	}
	m.routes = newRouteCache(len(wall))
	return m
}

// Size returns the number of rows and of columns.
func (m *Map) Size() (height, width int) { return m.height, m.width }

// IsWall reports whether a cell is a wall. Any coordinate wraps onto the map.
func (m *Map) IsWall(x, y int) bool { return m.wall[m.index(Coord{x, y})] }

// Starts returns where the pacmen of a game of one or four begin.
func (m *Map) Starts(players int) []Coord {
	if players == 1 {
		return []Coord{m.solo}
	}
	four := m.four
	return four[:]
}

// Walls counts the wall cells.
func (m *Map) Walls() int {
	walls := 0
	for _, wall := range m.wall {
		if wall {
			walls++
		}
	}
	return walls
}

// Sealed returns the floor cells that nobody can walk to in a game of one or four.
func (m *Map) Sealed(players int) []Coord {
	var sealed []Coord
	for cell, open := range m.reachable(players) {
		if !open && !m.wall[cell] {
			sealed = append(sealed, m.coord(cell))
		}
	}
	return sealed
}

// CourseProblems says which of the course's limits for a student's map are broken.
func (m *Map) CourseProblems() []string {
	var problems []string
	cells, walls := len(m.wall), m.Walls()
	if cells < courseMinCells || cells > courseMaxCells {
		problems = append(problems, fmt.Sprintf("it has %d cells; the course asks for %d to %d", cells, courseMinCells, courseMaxCells))
	}
	if least, most := (cells+3)/4, cells*3/4; walls < least || walls > most {
		problems = append(problems, fmt.Sprintf("it has %d walls; the course asks for 1/4 to 3/4 of the cells, %d to %d", walls, least, most))
	}
	return problems
}

func (m *Map) reachable(players int) []bool {
	open := make([]bool, len(m.wall))
	for _, start := range m.Starts(players) {
		for cell, steps := range m.stepsFrom(m.index(start)) {
			open[cell] = open[cell] || steps != unreachable
		}
	}
	return open
}

func (m *Map) index(c Coord) int { return wrap(c.X, m.height)*m.width + wrap(c.Y, m.width) }

func (m *Map) coord(cell int) Coord {
	// Dividing 32-bit numbers is several times faster, and this is the helper's hot spot.
	row := int(uint32(cell) / uint32(m.width))
	return Coord{row, cell - row*m.width}
}

func (m *Map) neighbor(c Coord, a Action) Coord {
	d := a.Offset()
	return Coord{wrap(c.X+d.X, m.height), wrap(c.Y+d.Y, m.width)}
}

func wrap(v, size int) int {
	if uint(v) < uint(size) {
		return v
	}
	return (v%size + size) % size
}

// gap is the distance between two points on a ring.
func gap(a, b, size int) int {
	d := wrap(a-b, size)
	return min(d, size-d)
}

// straightSteps is the distance through walls and across borders.
func (m *Map) straightSteps(a, b Coord) int {
	return gap(a.X, b.X, m.height) + gap(a.Y, b.Y, m.width)
}
