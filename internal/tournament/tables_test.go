package tournament

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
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

// If the tables changed, a stored tournament would be played again. The digest is that of the first release's.
func TestTablesAreThoseOfTheFirstRelease(t *testing.T) {
	sizes := []int{255, 256, 400}
	for entrants := 4; entrants <= 150; entrants++ {
		sizes = append(sizes, entrants)
	}
	var text []byte
	for _, entrants := range sizes {
		text = fmt.Append(text, roundRobin(entrants, 4))
	}
	const want = "9a3b43d885d366787f94ff6dde72b4e42aa501eda994479d2502a99046a41256"
	if got := fmt.Sprintf("%x", sha256.Sum256(text)); got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}

func BenchmarkTablesOfFour(b *testing.B) {
	for _, entrants := range []int{250, 500, 1000, 2000} {
		b.Run(strconv.Itoa(entrants), func(b *testing.B) {
			tables := 0
			for b.Loop() {
				tables = len(roundRobin(entrants, 4))
			}
			b.ReportMetric(float64(tables), "tables")
		})
	}
}
