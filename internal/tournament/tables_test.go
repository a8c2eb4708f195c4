package tournament

import (
	"maps"
	"reflect"
	"slices"
	"testing"
)

type pair struct {
	lower, higher int
}

func TestTablesOfFourAreBalanced(t *testing.T) {
	const allowedSpread = 3
	for entrants := 4; entrants <= 64; entrants++ {
		tablesOf := make([]int, entrants)
		meetings := map[pair]int{}
		for _, table := range roundRobin(entrants, 4) {
			for i, a := range table {
				tablesOf[a]++
				for _, b := range table[:i] {
					meetings[pair{lower: min(a, b), higher: max(a, b)}]++
				}
			}
		}

		if slices.Min(tablesOf) != slices.Max(tablesOf) {
			t.Errorf("%d entrants have unequal numbers of tables: %v", entrants, tablesOf)
		}
		if allPairs := entrants * (entrants - 1) / 2; len(meetings) != allPairs {
			t.Errorf("among %d entrants, %d of the %d pairs meet", entrants, len(meetings), allPairs)
		}
		counts := slices.Collect(maps.Values(meetings))
		if slices.Max(counts)-slices.Min(counts) > allowedSpread {
			t.Errorf("among %d entrants, pairs meet %d to %d times", entrants, slices.Min(counts), slices.Max(counts))
		}
	}
}

func TestGauntletFillsItsLastTableWithRepeats(t *testing.T) {
	want := [][]int{{0, 2, 3, 4}, {0, 5, 2, 3}, {1, 2, 3, 4}, {1, 5, 2, 3}}
	if got := gauntlet(2, 4, 4); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
