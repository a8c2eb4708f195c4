package pacman

import "slices"

// stock tracks every item. Its lists are made at full size, so a tick never allocates.
type stock struct {
	itemAt []Item
	// lying holds each kind's cells, by x and then y.
	lying [ItemKinds][]uint16
	// due holds the ticks at which taken items return, earliest first.
	due [ItemKinds][]int
}

func (s *State) deal() {
	var floor []uint16
	for cell, wall := range s.maze.wall {
		if !wall {
			floor = append(floor, uint16(cell))
		}
	}
	s.itemAt = slices.Repeat([]Item{noItem}, len(s.maze.wall))
	for item := range ItemKinds {
		count, cells := s.quota(item, len(floor)), s.openCells
		if item == Apple {
			cells = floor
		}
		s.lying[item], s.due[item] = make([]uint16, 0, count), make([]int, 0, count)
		for range count {
			if !s.place(item, cells) {
				s.due[item] = append(s.due[item], 0)
			}
		}
	}
}

func (s *State) quota(item Item, floor int) int {
	switch {
	case item != Star:
		return max(1, floor/itemRules[item].floorPerItem)
	case len(s.pacmen) > 1:
		return 1
	default:
		return 0
	}
}

func (s *State) restock() {
	for item := range ItemKinds {
		for len(s.due[item]) > 0 && s.due[item][0] <= s.tick && s.place(item, s.openCells) {
			s.due[item] = slices.Delete(s.due[item], 0, 1)
		}
	}
}

// place puts an item on one of the free cells, each as likely as the next.
func (s *State) place(item Item, cells []uint16) bool {
	if !slices.ContainsFunc(cells, s.free) {
		return false
	}
	for {
		if cell := cells[s.rng.IntN(len(cells))]; s.free(cell) {
			s.put(item, cell)
			return true
		}
	}
}

func (s *State) free(cell uint16) bool {
	c := s.maze.coord(int(cell))
	for seat := range s.pacmen {
		if s.pacmen[seat].Cell == c {
			return false
		}
	}
	return s.itemAt[cell] == noItem
}

func (s *State) put(item Item, cell uint16) {
	at, _ := slices.BinarySearch(s.lying[item], cell)
	s.lying[item] = slices.Insert(s.lying[item], at, cell)
	s.itemAt[cell] = item
}

func (s *State) remove(item Item, cell int) {
	at, _ := slices.BinarySearch(s.lying[item], uint16(cell))
	s.lying[item] = slices.Delete(s.lying[item], at, at+1)
	s.itemAt[cell] = noItem
	s.due[item] = append(s.due[item], s.tick+itemRules[item].returns)
}
