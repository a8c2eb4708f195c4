package pacman

import (
	"math"
	"slices"
)

// slot keeps the best of the tours that end at about one time.
type slot struct {
	visits [maxBeam]visit
	// A plan is a last stop with a set of rare items. Only the best tour of each is kept, so that the beam stays varied.
	plans     [maxBeam]uint64
	standings [maxBeam]float32
	size      int
	// Once the slot is full, floor is the standing of its weakest tour.
	floor   float32
	weakest int
}

func (s *slot) empty() { s.size, s.floor = 0, -math.MaxFloat32 }

// offer takes a visit whose standing is above the floor.
func (s *slot) offer(v *visit, standing float32, rare uint64, beam int) {
	plan := v.visited&rare*0x9e3779b97f4a7c15 + uint64(v.stop)
	at, full := slices.Index(s.plans[:s.size], plan), s.size == beam
	switch {
	case at >= 0 && s.standings[at] >= standing:
		return
	case at < 0 && full:
		at = s.weakest
	case at < 0:
		at = s.size
		s.size++
	}
	s.visits[at], s.plans[at], s.standings[at] = *v, plan, standing
	if s.size < beam || full && at != s.weakest {
		return
	}
	floor := s.standings[0]
	for _, other := range s.standings[1:beam] {
		floor = min(floor, other)
	}
	s.floor, s.weakest = floor, slices.Index(s.standings[:], floor)
}
