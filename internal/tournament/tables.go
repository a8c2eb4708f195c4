package tournament

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
)

const (
	// allTablesUpTo is the most entrants for which every table of four is played. Beyond it there are too many.
	allTablesUpTo = 7
	// minPatterns is the fewest patterns that ringTables uses. More patterns even out how often two entrants meet.
	minPatterns = 2
)

// roundRobin returns tables of entrants, who are numbered from 0.
// Every entrant sits at the same number of tables, and meets every other.
func roundRobin(entrants, seats int) [][]int {
	if seats <= 2 || entrants <= allTablesUpTo {
		return combin.Combinations(entrants, seats)
	}
	return ringTables(entrants, seats)
}

// ringTables picks a small share of all the possible tables, in which each pair meets about equally often.
//
// The entrants stand in a ring. A pattern of places, such as 0 1 3 7, gives one table, and turning it round the
// ring gives more: 1 2 4 8, 2 3 5 9 and so on. Two entrants meet as often as the gap between them occurs in the
// patterns, so patterns are added until every gap has occurred.
func ringTables(entrants, seats int) [][]int {
	var tables, patterns [][]int
	uses := make(gapCounts, entrants)
	for tries := 0; tries < minPatterns || !uses.allUsed(); tries++ {
		pattern := []int{0}
		for len(pattern) < seats {
			place := uses.bestPlace(pattern)
			uses.change(pattern, place, 1)
			pattern = append(pattern, place)
		}
		// A pattern that came twice would play the very same games twice.
		if containsPattern(patterns, pattern) {
			continue
		}
		patterns = append(patterns, pattern)
		for shift := range entrants {
			tables = append(tables, turnPattern(pattern, shift, entrants))
		}
	}
	return tables
}

func turnPattern(pattern []int, shift, ringSize int) []int {
	table := make([]int, len(pattern))
	for i, place := range pattern {
		table[i] = (place + shift) % ringSize
	}
	return table
}

func containsPattern(patterns [][]int, pattern []int) bool {
	return slices.ContainsFunc(patterns, func(other []int) bool { return slices.Equal(other, pattern) })
}

// gapCounts says how often each distance round the ring occurs in the patterns so far. Its length is the ring's.
type gapCounts []int

// allUsed ignores the gap of 0, which lies between an entrant and itself.
func (g gapCounts) allUsed() bool {
	return !slices.Contains(g[1:], 0)
}

// change adds a step to the counts of the gaps between a new place and a pattern's places, both ways round the ring.
// It returns how much the sum of the counts' squares grew. For a given total, that sum is lowest when all are equal.
func (g gapCounts) change(pattern []int, place, step int) (growth int) {
	ringSize := len(g)
	for _, other := range pattern {
		forward := (place - other + ringSize) % ringSize
		for _, gap := range [2]int{forward, ringSize - forward} {
			before := g[gap]
			g[gap] += step
			growth += g[gap]*g[gap] - before*before
		}
	}
	return growth
}

// bestPlace returns the place to add to a pattern that keeps the counts most even.
func (g gapCounts) bestPlace(pattern []int) int {
	ringSize := len(g)
	best := 0
	lowest := math.MaxInt
	for place := range ringSize {
		if slices.Contains(pattern, place) {
			continue
		}
		growth := g.change(pattern, place, 1)
		g.change(pattern, place, -1)
		if growth < lowest {
			best = place
			lowest = growth
		}
	}
	return best
}

// gauntlet returns tables at which each entrant meets every opponent, but no other entrant.
// The entrants are numbered from 0, and the opponents after them. Opponents repeat if a table would not be full.
func gauntlet(entrants, opponents, seats int) [][]int {
	opponentsPerTable := seats - 1
	var tables [][]int
	for entrant := range entrants {
		for first := 0; first < opponents; first += opponentsPerTable {
			table := []int{entrant}
			for i := range opponentsPerTable {
				opponent := (first + i) % opponents
				table = append(table, entrants+opponent)
			}
			tables = append(tables, table)
		}
	}
	return tables
}
