package pacman

import "math"

// unreachable is the number of steps to a cell to which there is no way.
const unreachable = math.MaxUint16

// stepsFrom returns the steps on foot from one cell, which may be a wall, to each cell.
// The result is shared, so it must not be changed.
func (m *Map) stepsFrom(from int) []uint16 {
	steps := m.distances.load(from)
	if steps == nil {
		steps = m.breadthFirstSearch(from)
		m.distances.store(from, steps)
	}
	return steps
}

// breadthFirstSearch visits the cells in order of distance, so the first way found to each is a shortest one.
func (m *Map) breadthFirstSearch(from int) []uint16 {
	steps := make([]uint16, len(m.wall))
	for cell := range steps {
		steps[cell] = unreachable
	}
	steps[from] = 0

	queue := make([]uint16, 0, len(m.wall))
	queue = append(queue, uint16(from))
	for head := 0; head < len(queue); head++ {
		cell := queue[head]
		for _, next := range m.neighbors[cell] {
			if steps[next] == unreachable && !m.wall[next] {
				steps[next] = steps[cell] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// shortestPath returns the actions that walk from one cell to another, or nil if there is no way.
func (m *Map) shortestPath(from, to int) []Action {
	steps := m.stepsFrom(from)
	if steps[to] == unreachable {
		return nil
	}
	// Walk back from the end, always to a neighbour that is one step nearer to the start.
	path := make([]Action, steps[to])
	cell := to
	for cell != from {
		for i, direction := range directions {
			previous := int(m.neighbors[cell][oppositeDirection(i)])
			if steps[previous] == steps[cell]-1 {
				path[steps[previous]] = direction
				cell = previous
				break
			}
		}
	}
	return path
}

// oppositeDirection takes and returns an index into directions. It goes half way round them.
func oppositeDirection(i int) int {
	return (i + len(directions)/2) % len(directions)
}
