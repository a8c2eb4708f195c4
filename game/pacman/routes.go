package pacman

import (
	"math"
	"sync/atomic"
)

const (
	unreachable = math.MaxUint16
	// routeBudget holds every distance on a 2,000-cell map. Larger maps share its slots.
	routeBudget = 8 << 20
)

// routeCache remembers breadth-first searches. Games on one map share it without locks.
type routeCache []atomic.Pointer[routeRow]

type routeRow struct {
	from  int
	steps []uint16
}

func newRouteCache(cells int) routeCache {
	return make(routeCache, min(cells, routeBudget/(2*cells)))
}

func (c routeCache) slot(from int) *atomic.Pointer[routeRow] { return &c[wrap(from, len(c))] }

func (c routeCache) find(from int) []uint16 {
	if row := c.slot(from).Load(); row != nil && row.from == from {
		return row.steps
	}
	return nil
}

// stepsFrom returns the steps on foot from one cell, which may be a wall, to each cell.
func (m *Map) stepsFrom(from int) []uint16 {
	if steps := m.routes.find(from); steps != nil {
		return steps
	}
	steps := make([]uint16, len(m.wall))
	for i := range steps {
		steps[i] = unreachable
	}
	steps[from] = 0
	queue := append(make([]uint16, 0, len(m.wall)), uint16(from))
	for head := 0; head < len(queue); head++ {
		cell := queue[head]
		for _, next := range m.next[cell] {
			if steps[next] == unreachable && !m.wall[next] {
				steps[next] = steps[cell] + 1
				queue = append(queue, next)
			}
		}
	}
	m.routes.slot(from).Store(&routeRow{from, steps})
	return steps
}

// path returns a shortest walk, or nothing if there is none.
func (m *Map) path(from, to int) []Action {
	steps := m.stepsFrom(from)
	if steps[to] == unreachable {
		return nil
	}
	path := make([]Action, steps[to])
	for cell := to; cell != from; {
		for i, way := range ways {
			if before := int(m.next[cell][(i+2)%4]); steps[before] == steps[cell]-1 {
				path[steps[before]], cell = way, before
				break
			}
		}
	}
	return path
}
