package pacman

import "sync/atomic"

const (
	// maxCacheBytes is enough for every distance on a map of 2,000 cells, the course's largest.
	maxCacheBytes = 8 * 1024 * 1024
	// bytesPerDistance is the size of a uint16.
	bytesPerDistance = 2
)

// distanceCache remembers the results of searches, one in each slot. On a large
// map several cells share a slot, and a new result replaces the one before it.
//
// The slots are atomic, so games that run on one map at the same time need no lock.
type distanceCache []atomic.Pointer[distanceTable]

// distanceTable holds the number of steps from one cell to every cell. It never changes once it is stored.
type distanceTable struct {
	from  int
	steps []uint16
}

func newDistanceCache(cells int) distanceCache {
	tablesThatFit := maxCacheBytes / (bytesPerDistance * cells)
	return make(distanceCache, min(cells, tablesThatFit))
}

func (c distanceCache) slot(from int) *atomic.Pointer[distanceTable] {
	return &c[wrap(from, len(c))]
}

// load returns the steps from a cell to every cell, or nil if they are not in the cache.
func (c distanceCache) load(from int) []uint16 {
	table := c.slot(from).Load()
	if table == nil || table.from != from {
		return nil
	}
	return table.steps
}

func (c distanceCache) store(from int, steps []uint16) {
	c.slot(from).Store(&distanceTable{from: from, steps: steps})
}
