package ballfight

// This file says which moves get a shallower search, or none. Moves are tried from the
// largest group down, and a move's place is how many were tried before it.

const (
	// With this many balls or fewer, every move is searched in full, so the result can be exact.
	endgameBalls = 12
	// With more than this many balls there are nearly always enough real groups,
	// so shots at a single ball are tried only as the very first move.
	crowdedBalls = 30
)

// movesWorthTrying returns how many moves are tried when there are depth moves left to search.
func movesWorthTrying(depth int) int {
	const (
		leastMoves    = 8
		movesPerDepth = 3
	)
	return leastMoves + movesPerDepth*depth
}

// tempoValue returns about the least that having the next move is worth to the rival.
// Where all groups are small it is negative, because any shot may set up a larger group.
func tempoValue(largestSize int) int {
	const (
		maxTempo    = 3
		neutralSize = 2
	)
	return min(maxTempo, largestSize-neutralSize)
}

// lateMoveReduction returns by how many moves the search of a late, and so unlikely, move is shortened.
func lateMoveReduction(place, depth int) int {
	// These are the places from which the search is one, two and three moves shorter.
	const (
		late   = 4
		later  = 6
		latest = 14
	)
	switch {
	case depth <= 1 || place < late:
		return 0
	case place < later:
		return 1
	case place < latest:
		return 2
	default:
		return 3
	}
}
