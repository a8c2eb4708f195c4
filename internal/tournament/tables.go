package tournament

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
)

// allTablesUpTo is the most entrants for which every table of four is played.
const allTablesUpTo = 7

// roundRobin seats n entrants so that each has the same number of tables.
func roundRobin(n, seats int) [][]int {
	if seats <= 2 || n <= allTablesUpTo {
		return combin.Combinations(n, seats)
	}
	// The entrants stand in a ring, and a pattern of places is turned all the way round it.
	// Patterns are chosen to use each gap equally often, so all pairs meet about equally.
	var tables [][]int
	used := make([]int, n)
	for round := 0; round < 2 || slices.Contains(used[1:], 0); round++ {
		pattern := evenestPattern(used, seats)
		for shift := range n {
			table := make([]int, seats)
			for i, place := range pattern {
				table[i] = (place + shift) % n
			}
			// A table that comes round again would play the very same games.
			if !slices.ContainsFunc(tables, func(t []int) bool { return slices.Equal(t, table) }) {
				tables = append(tables, table)
			}
		}
	}
	return tables
}

// evenestPattern adds one place at a time, each where its gaps are least used, and counts them as used.
func evenestPattern(used []int, seats int) []int {
	n, pattern := len(used), []int{0}
	for len(pattern) < seats {
		var best []int
		bestPlace, least := 0, math.MaxInt
		for place := 1; place < n; place++ {
			counts, cost := slices.Clone(used), 0
			for _, other := range pattern {
				counts[(place-other+n)%n]++
				counts[(other-place+n)%n]++
			}
			for _, count := range counts {
				cost += count * count
			}
			if cost < least && !slices.Contains(pattern, place) {
				best, bestPlace, least = counts, place, cost
			}
		}
		copy(used, best)
		pattern = append(pattern, bestPlace)
	}
	return pattern
}

// gauntlet seats each of n entrants against the opponents, who are numbered from n.
func gauntlet(n, opponents, seats int) [][]int {
	var tables [][]int
	for entrant := range n {
		for first := 0; first < opponents; first += seats - 1 {
			table := []int{entrant}
			for i := range seats - 1 {
				table = append(table, n+(first+i)%opponents)
			}
			tables = append(tables, table)
		}
	}
	return tables
}
