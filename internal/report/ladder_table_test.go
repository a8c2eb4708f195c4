package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/store"
)

func ladderPlan(names ...string) *store.Plan {
	plan := planFor(2, names...)
	plan.Ladder = true
	return plan
}

// setsWon returns whole sets, all of whose games the first letter wins. versions may be left out.
func setsWon(letters string, sets int, versions ...int) []store.Result {
	result := resultOf(letters, 1, 0)
	result.Versions = versions
	return slices.Repeat([]store.Result{result}, 2*sets)
}

func wantPlaces(t *testing.T, table *Table, want string) {
	t.Helper()
	var places []string
	for _, s := range table.Standings() {
		places = append(places, fmt.Sprintf("%s %s in %d", s.Place(), s.Name, s.Games))
	}
	if got := strings.Join(places, ", "); got != want {
		t.Errorf("the places are %q, want %q", got, want)
	}
}

func TestLadderRanksByRating(t *testing.T) {
	tests := []struct {
		name    string
		results []store.Result
		want    string
	}{
		{"a farms c, and loses to b once", slices.Concat(setsWon("ac", 200), setsWon("ba", 1)),
			"1? b in 2, 2 a in 402, 3 c in 400"},
		{"b beats a by three to two", slices.Concat(setsWon("ac", 200), setsWon("ba", 3), setsWon("ab", 2)),
			"1 b in 10, 2 a in 410, 3 c in 400"},
		{"one lucky set is worth less than many", slices.Concat(setsWon("ac", 1), setsWon("bc", 30)),
			"1 b in 60, 2? a in 2, 3 c in 62"},
		{"no games come last", setsWon("cb", 5), "1 c in 10, 2 b in 10, 3? a in 0"},
		{"leaving after a loss does not undo it", setsWon("ba", 1)[:1], "1? b in 1, 2? a in 1, 3? c in 0"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			wantPlaces(t, tableOf(gameOfPlaces, ladderPlan("a", "b", "c"), test.results), test.want)
		})
	}
}

func TestNewVersionStartsAfreshWhileTheOldOneStillCounts(t *testing.T) {
	old := slices.Concat(setsWon("ba", 10), setsWon("ac", 10))
	before := tableOf(gameOfPlaces, ladderPlan("a", "b", "c"), old)

	plan := ladderPlan("a", "b", "c")
	plan.Entrants[0].Version = 2
	after := tableOf(gameOfPlaces, plan, old)
	wantPlaces(t, after, "1 b in 20, 2 c in 20, 3? a in 0")
	if got, want := after.FormOf("b").Rating, before.FormOf("b").Rating; *got != *want {
		t.Errorf("its rival's rating went from %v to %v", want, got)
	}

	results := slices.Concat(old, setsWon("ab", 6, 2, 1))
	wantPlaces(t, tableOf(gameOfPlaces, plan, results), "1 a in 12, 2 b in 32, 3 c in 20")
}

func TestHiddenAndRemovedEntrantsAreOnlyRivals(t *testing.T) {
	plan := ladderPlan("a", "b", "h", "r")
	plan.Entrants[2].Hidden = true
	plan.Entrants[3].Removed = true
	results := slices.Concat(setsWon("bh", 5), setsWon("hr", 5), setsWon("ra", 5))
	wantPlaces(t, tableOf(gameOfPlaces, plan, results), "1 b in 10, 2 a in 10")
}

func TestOnlyTheLatestOldVersionsAreRated(t *testing.T) {
	const versions = maxOldVersions + 50
	plan := ladderPlan("a", "b")
	plan.Entrants[0].Version = versions
	var results []store.Result
	for version := range versions {
		results = append(results, setsWon("ab", 1, version+1, 1)...)
	}
	table := tableOf(gameOfPlaces, plan, results)
	numbers := table.numbersToRate()
	if len(numbers) != maxOldVersions+2 || slices.Contains(numbers, table.totalsAt("a").number) {
		t.Errorf("%d versions are rated, or the oldest is among them", len(numbers))
	}
}

func TestRepeatsAreCountedSinceTheLastNewSet(t *testing.T) {
	table := NewTable(gameOfPlaces, ladderPlan("a", "b", "c"))
	addSet := func(seed int64, play repeats.Fingerprint) {
		for range 2 {
			result := resultOf("ab", 1, 0)
			result.Seed = seed
			result.Fingerprint = play
			table.Add(&result)
		}
	}
	for seed := range int64(4) {
		addSet(seed, 7)
	}
	if table.RepeatsInARow("b", "a") != 3 || table.RepeatsInARow("a", "c") != 0 || table.FormOf("a").Sets != 1 {
		t.Errorf("four equal sets give %d repeats and %+v", table.RepeatsInARow("b", "a"), table.FormOf("a"))
	}
	addSet(4, 8)
	if left := table.RepeatsInARow("a", "b"); left != 0 {
		t.Errorf("a new set leaves %d repeats", left)
	}
}

func TestCopiedGamesAreFittedWithoutLaterOnes(t *testing.T) {
	table := tableOf(gameOfPlaces, ladderPlan("a", "b"), setsWon("ab", 5))
	copied := table.CopyRatedGames()
	for i, result := range setsWon("ba", 20) {
		result.Seed = int64(100 + i/2)
		table.Add(&result)
	}
	table.SetRatings(copied.Fit())
	wantPlaces(t, table, "1 a in 50, 2 b in 50")
	table.SetRatings(table.CopyRatedGames().Fit())
	wantPlaces(t, table, "1 b in 50, 2 a in 50")
}

// BenchmarkLadder times the fit, during which a ladder goes on, and the parts for which it waits.
func BenchmarkLadder(b *testing.B) {
	for _, entrants := range []int{300, 1000} {
		var names []string
		for i := range entrants {
			names = append(names, fmt.Sprint("student-", i))
		}
		random := game.NewRand(1)
		var results []store.Result
		for set := range 20 * entrants {
			result := resultOf("ab", random.IntN(10), random.IntN(10))
			result.Players[0].Name = names[set%entrants]
			result.Players[1].Name = names[(set+1+random.IntN(30))%entrants]
			results = append(results, result, result)
		}
		table := tableOf(gameOfPlaces, ladderPlan(names...), results)
		copied := table.CopyRatedGames()
		table.SetRatings(copied.Fit())
		b.Run(fmt.Sprint("fit/", entrants), func(b *testing.B) {
			for b.Loop() {
				copied.Fit()
			}
		})
		b.Run(fmt.Sprint("locked/", entrants), func(b *testing.B) {
			for b.Loop() {
				table.CopyRatedGames()
				table.Standings()
			}
		})
	}
}
