package pacman

import (
	"math"
	"slices"
)

// home is a cell on which one item lies at the start, and to which it returns.
type home struct {
	item Item
	cell uint16
	// dueAt is the tick at which the item returns, or notDue.
	dueAt int
}

// notDue is the time of an item that lies on its home, or will not return.
const notDue = math.MaxInt

// placeFirstItems puts every item on the map, before the first tick.
func (s *State) placeFirstItems() {
	var floorCells []uint16
	for cell, wall := range s.maze.wall {
		if !wall {
			floorCells = append(floorCells, uint16(cell))
		}
	}
	s.itemAt = slices.Repeat([]Item{noItem}, len(s.maze.wall))

	// The items with a home come first, so that none of the others takes their place.
	for item := range ItemKinds {
		for _, cell := range s.options.items[item].homes {
			s.homes = append(s.homes, home{item: item, cell: cell, dueAt: notDue})
			s.addItem(item, cell)
		}
	}

	for item := range ItemKinds {
		count := s.itemCount(item, len(floorCells))
		s.itemCells[item] = slices.Grow(s.itemCells[item], count)
		s.respawnAt[item] = make([]int, 0, count)

		candidates := s.reachableCells
		if item == Apple {
			// The first apples may lie in sealed rooms too, which makes a cloak worth having.
			candidates = floorCells
		}
		for range count {
			placed := s.placeAtRandom(item, candidates)
			if !placed {
				// It appears as soon as a cell is free.
				s.respawnAt[item] = append(s.respawnAt[item], s.tick)
			}
		}
	}
}

// itemCount is how many items of a kind appear at random, on a map with that many floor cells.
func (s *State) itemCount(item Item, floorCells int) int {
	if supply := s.options.items[item]; supply.hasCount {
		return supply.count
	}
	if item != Star {
		return max(1, floorCells/itemRules[item].floorCellsPerItem)
	}
	// A star is of no use with nobody to steal from.
	if len(s.pacmen) == 1 {
		return 0
	}
	return 1
}

// respawnItems brings back the items that are due. One that finds no free cell waits for a later tick.
func (s *State) respawnItems() {
	for i := range s.homes {
		h := &s.homes[i]
		if h.dueAt <= s.tick && s.isFree(h.cell) {
			s.addItem(h.item, h.cell)
			h.dueAt = notDue
		}
	}
	for item := range ItemKinds {
		for len(s.respawnAt[item]) > 0 && s.respawnAt[item][0] <= s.tick {
			placed := s.placeAtRandom(item, s.reachableCells)
			if !placed {
				break
			}
			s.respawnAt[item] = slices.Delete(s.respawnAt[item], 0, 1)
		}
	}
}

// placeAtRandom puts an item on one of the candidate cells that are free, each as
// likely as the next. It returns false if none is free.
func (s *State) placeAtRandom(item Item, candidates []uint16) bool {
	if !slices.ContainsFunc(candidates, s.isFree) {
		return false
	}
	for {
		cell := candidates[s.rng.IntN(len(candidates))]
		if s.isFree(cell) {
			s.addItem(item, cell)
			return true
		}
	}
}

// isFree reports whether a cell has no item, and no pacman that stands on it or heads for it.
func (s *State) isFree(cell uint16) bool {
	c := s.maze.coord(int(cell))
	for seat := range s.pacmen {
		if s.pacmen[seat].Cell == c {
			return false
		}
	}
	return s.itemAt[cell] == noItem
}

func (s *State) addItem(item Item, cell uint16) {
	i, _ := slices.BinarySearch(s.itemCells[item], cell)
	s.itemCells[item] = slices.Insert(s.itemCells[item], i, cell)
	s.itemAt[cell] = item
}

// removeItem takes an item off the map, and notes when it is to return.
func (s *State) removeItem(item Item, cell int) {
	i, _ := slices.BinarySearch(s.itemCells[item], uint16(cell))
	s.itemCells[item] = slices.Delete(s.itemCells[item], i, i+1)
	s.itemAt[cell] = noItem

	dueAt := s.tick + itemRules[item].respawnTicks
	supply := &s.options.items[item]
	switch {
	case supply.once:
		if item.Points() > 0 {
			s.cleared = !s.hasMore(Apple) && !s.hasMore(Pineapple)
		}
	case len(supply.homes) > 0:
		i := slices.IndexFunc(s.homes, func(h home) bool { return int(h.cell) == cell })
		s.homes[i].dueAt = dueAt
	default:
		s.respawnAt[item] = append(s.respawnAt[item], dueAt)
	}
}

// hasMore reports whether an item of a kind lies on the map, or is yet to appear.
func (s *State) hasMore(item Item) bool {
	supply := &s.options.items[item]
	returnsHome := len(supply.homes) > 0 && !supply.once
	return returnsHome || len(s.itemCells[item]) > 0 || len(s.respawnAt[item]) > 0
}
