package pacman

import "math/rand/v2"

// Clone returns a game that goes on independently of this one. It has the same luck to come, so the same actions give
// the same game. [State.Reseed] gives it other luck.
func (s *State) Clone() *State {
	clone := &State{}
	clone.CopyFrom(s)
	return clone
}

// CopyFrom makes this State a clone of another. It reuses its own memory, so a search that returns to one position
// again and again allocates nothing. The zero State can be copied into.
func (s *State) CopyFrom(other *State) {
	other.checkFresh()
	if s.luck == nil {
		s.luck = &rand.PCG{}
		s.rng = rand.New(s.luck)
		s.allChanges = new(int)
	}
	own := *s

	// The maze, the options and what is reachable never change, so the two games share them.
	*s = *other

	s.rng = own.rng
	s.luck = own.luck
	*s.luck = *other.luck
	s.pacmen = copyInto(own.pacmen, other.pacmen)
	s.events = copyInto(own.events, other.events)
	s.homes = copyInto(own.homes, other.homes)
	s.itemAt = copyInto(own.itemAt, other.itemAt)
	for item := range ItemKinds {
		s.itemCells[item] = copyInto(own.itemCells[item], other.itemCells[item])
		s.respawnAt[item] = copyInto(own.respawnAt[item], other.respawnAt[item])
	}

	s.allChanges = own.allChanges
	s.changes = *s.allChanges
	s.countChange()
}

// copyInto returns a copy of source, in the memory of buffer if that is enough.
// The copy has as much room to grow as source, so that its ticks do not allocate either.
func copyInto[T Pacman | Event | home | Item | uint16 | int](buffer, source []T) []T {
	if cap(buffer) < cap(source) {
		buffer = make([]T, 0, cap(source))
	}
	return append(buffer[:0], source...)
}

// countChange notes that the slices have changed, which outdates every plain copy of this State.
func (s *State) countChange() {
	s.checkFresh()
	s.changes++
	*s.allChanges = s.changes
}

// checkFresh panics if a plain copy has changed the slices that it shares with this State.
func (s *State) checkFresh() {
	if s.allChanges != nil && *s.allChanges != s.changes {
		panic("this pacman.State was spoilt by a plain copy, as in next := *state; write next := state.Clone()")
	}
}
