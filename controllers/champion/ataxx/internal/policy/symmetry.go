package policy

// Canonical returns the lowest feature that a feature becomes when the board is turned or mirrored.
// Training gives all of those the same weight. Only rings are treated in this way.
func Canonical(feature int) int {
	switch {
	case feature < firstSourceRing:
		ring := feature / moveKinds
		moveKind := feature % moveKinds
		return moveKinds*canonicalRing(ring) + moveKind
	case feature < firstGain:
		return firstSourceRing + canonicalRing(feature-firstSourceRing)
	default:
		return feature
	}
}

// reflection says where each neighbour goes, in the numbering of neighborBits.
type reflection [ringSize]int

var (
	leftToRight    = reflection{2, 1, 0, 4, 3, 7, 6, 5}
	acrossDiagonal = reflection{0, 3, 5, 1, 6, 2, 4, 7}
)

// canonicalRing returns the lowest of the eight symmetric forms of a ring.
func canonicalRing(ring int) int {
	// The two reflections together make a quarter turn, so four rounds of them pass through every form.
	const quarterTurns = 4

	lowest := ring
	for range quarterTurns {
		mirrored := leftToRight.apply(ring)
		ring = acrossDiagonal.apply(mirrored)
		lowest = min(lowest, mirrored, ring)
	}
	return lowest
}

func (r *reflection) apply(ring int) int {
	// A neighbour has one bit in each of the ring's two bytes. This mask picks those of neighbour 0.
	const bothBits = 1<<ringSize | 1

	reflected := 0
	for from, to := range r {
		reflected |= ((ring >> from) & bothBits) << to
	}
	return reflected
}
