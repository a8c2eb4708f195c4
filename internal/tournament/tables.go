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
	var tables [][]int
	uses := make(gapCounts, entrants)
	for patterns := 0; patterns < minPatterns || !uses.allUsed(); patterns++ {
		pattern := []int{0}
		for len(pattern) < seats {
			place := uses.bestPlace(pattern)
			uses.add(pattern, place)
			pattern = append(pattern, place)
		}
		for shift := range entrants {
			table := turnPattern(pattern, shift, entrants)
			// A table that came twice would play the very same games twice.
			if !containsTable(tables, table) {
				tables = append(tables, table)
			}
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

func containsTable(tables [][]int, table []int) bool {
	return slices.ContainsFunc(tables, func(other []int) bool { return slices.Equal(other, table) })
}

// gapCounts says how often each distance round the ring occurs in the patterns so far. Its length is the ring's.
type gapCounts []int

// allUsed ignores the gap of 0, which lies between an entrant and itself.
func (g gapCounts) allUsed() bool {
	return !slices.Contains(g[1:], 0)
}

// add counts the gaps between a new place and the places of a pattern, both ways round the ring.
func (g gapCounts) add(pattern []int, place int) {
	ringSize := len(g)
	for _, other := range pattern {
		g[(place-other+ringSize)%ringSize]++
		g[(other-place+ringSize)%ringSize]++
	}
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
		after := slices.Clone(g)
		after.add(pattern, place)
		if unevenness := after.unevenness(); unevenness < lowest {
			best = place
			lowest = unevenness
		}
	}
	return best
}

// unevenness is the sum of the counts' squares. For a given total, that is lowest when all counts are equal.
func (g gapCounts) unevenness() int {
	sum := 0
	for _, count := range g {
		sum += count * count
	}
	return sum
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
