package pacman

import (
	"math"
	"slices"
)

// slot keeps the best few of the tours that end at about the same time.
// Its three arrays have one element for each tour.
type slot struct {
	tours [maxBeamWidth]tour
	// keys holds each tour's similarityKey. Only the best tour with each key is
	// kept, so that the slot does not fill up with variants of one tour.
	keys   [maxBeamWidth]uint64
	scores [maxBeamWidth]float32
	size   int
	// threshold is the score that a new tour has to beat. Once the slot is
	// full, it is the score of the tour at the index weakest.
	threshold float32
	weakest   int
}

func (s *slot) reset() {
	s.size = 0
	s.threshold = -math.MaxFloat32
}

// similarityKey is the same for tours that end at one stop and have taken the
// same items, apples aside. rareStops has a bit for each stop that is not an apple.
func similarityKey(t *tour, rareStops uint64) uint64 {
	// Multiplying by a large odd number scatters the bits, so different tours hardly ever share a key.
	const hashMultiplier = 0x9e3779b97f4a7c15
	return (t.visited&rareStops)*hashMultiplier + uint64(t.lastStop)
}

// add puts in a copy of a tour whose score is above the threshold, unless a
// similar tour is at least as good. The slot holds at most beamWidth tours.
func (s *slot) add(t *tour, score float32, key uint64, beamWidth int) {
	wasFull := s.size == beamWidth
	index := slices.Index(s.keys[:s.size], key)
	switch {
	case index >= 0:
		if s.scores[index] >= score {
			return
		}
	case wasFull:
		index = s.weakest
	default:
		index = s.size
		s.size++
	}
	s.tours[index] = *t
	s.keys[index] = key
	s.scores[index] = score

	// The threshold changes only when the slot fills up, or when its weakest tour is replaced.
	if s.size == beamWidth && (!wasFull || index == s.weakest) {
		s.findWeakest()
	}
}

func (s *slot) findWeakest() {
	lowest := s.scores[0]
	for _, score := range s.scores[1:s.size] {
		lowest = min(lowest, score)
	}
	s.threshold = lowest
	s.weakest = slices.Index(s.scores[:], lowest)
}
