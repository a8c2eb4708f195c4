package pacman

import (
	"fmt"
	"slices"
)

// MaxCells is the size above which a map is refused.
const MaxCells = 40_000

// The course's limits on the size of a student's own map.
const (
	courseMinCells = 200
	courseMaxCells = 2000
)

// Map is a maze with its starts. It never changes, and games may share one.
type Map struct {
	height, width int
	// wall says of each cell whether it is a wall. The cells are listed row by row.
	wall             []bool
	onePlayerStart   Coord
	fourPlayerStarts [maxSeats]Coord
	// neighbors holds the four cells next to each cell, in the order of directions.
	neighbors [][4]uint16
	distances distanceCache
}

func newMap(height, width int, wall []bool) *Map {
	m := &Map{
		height:    height,
		width:     width,
		wall:      wall,
		neighbors: make([][4]uint16, len(wall)),
		distances: newDistanceCache(len(wall)),
	}
	for cell := range wall {
		for i, direction := range directions {
			neighbor := m.neighbor(m.coord(cell), direction)
			m.neighbors[cell][i] = uint16(m.index(neighbor))
		}
	}
	return m
}

// Size returns the number of rows and of columns.
func (m *Map) Size() (height, width int) { return m.height, m.width }

// IsWall reports whether a cell is a wall. Any coordinate wraps onto the map.
func (m *Map) IsWall(x, y int) bool { return m.wall[m.index(Coord{X: x, Y: y})] }

// Starts returns where the pacmen begin in a game of one or four players.
func (m *Map) Starts(players int) []Coord {
	if players == 1 {
		return []Coord{m.onePlayerStart}
	}
	return slices.Clone(m.fourPlayerStarts[:])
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

// Sealed returns the floor cells that nobody can walk to in a game of one or four players.
func (m *Map) Sealed(players int) []Coord {
	var sealed []Coord
	for cell, reachable := range m.reachable(players) {
		if !reachable && !m.wall[cell] {
			sealed = append(sealed, m.coord(cell))
		}
	}
	return sealed
}

// CourseProblems says which of the course's limits for a student's map are broken.
func (m *Map) CourseProblems() []string {
	var problems []string
	cells := len(m.wall)
	if cells < courseMinCells || cells > courseMaxCells {
		problem := fmt.Sprintf("it has %d cells; the course asks for %d to %d", cells, courseMinCells, courseMaxCells)
		problems = append(problems, problem)
	}

	walls := m.Walls()
	minWalls := (cells + 3) / 4 // A quarter, rounded up.
	maxWalls := cells * 3 / 4
	if walls < minWalls || walls > maxWalls {
		problem := fmt.Sprintf("it has %d walls; the course asks for 1/4 to 3/4 of the cells, %d to %d",
			walls, minWalls, maxWalls)
		problems = append(problems, problem)
	}
	return problems
}

// reachable says of each cell whether a pacman can walk to it from one of the starts.
func (m *Map) reachable(players int) []bool {
	reachable := make([]bool, len(m.wall))
	for _, start := range m.Starts(players) {
		for cell, steps := range m.stepsFrom(m.index(start)) {
			if steps != unreachable {
				reachable[cell] = true
			}
		}
	}
	return reachable
}
