package report

import (
	"fmt"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

func standingsNamed(names ...string) []Standing {
	var standings []Standing
	for _, name := range names {
		standings = append(standings, Standing{Entrant: store.Entrant{Name: name}})
	}
	return standings
}

func TestBeyondTheLimitTheTellingGamesAreKept(t *testing.T) {
	var results []store.Result
	for i := range 300 {
		result := resultOf([]string{"ab", "bc", "ac"}[i%3], 9, 1)
		result.Index = i
		result.ID = fmt.Sprintf("%08x", i)
		results = append(results, result)
	}
	const upset, withFault, cited = 200, 250, 280
	results[upset].Players = resultOf("ac", 1, 9).Players
	results[withFault].Players[1].Faults = 1

	for limit, wantAll := range map[int]bool{9: false, 300: true} {
		citedPaths := map[string]bool{results[cited].RecordPath(): true}
		choice := newChooser(standingsNamed("a", "b", "c"), citedPaths, len(results), limit)
		for i := range results {
			choice.add(&results[i])
		}
		var chosen []int
		for _, result := range choice.chosen() {
			chosen = append(chosen, result.Index)
		}
		if (len(chosen) == len(results)) != wantAll || len(chosen) > limit+1 {
			t.Errorf("with a limit of %d, %d games are chosen", limit, len(chosen))
		}
		for _, wanted := range []int{upset, withFault, cited} {
			if !slices.Contains(chosen, wanted) {
				t.Errorf("game %d is not among %v", wanted, chosen)
			}
		}
	}
}

func TestNearestRivalsAreCountedInFull(t *testing.T) {
	var names []string
	for i := range 3 * maxRivals {
		names = append(names, fmt.Sprint(i))
	}
	standings := standingsNamed(names...)
	var games []Game
	random := game.NewRand(1)
	for range 3 {
		for _, i := range random.Perm(len(names) - 1) {
			result := resultOf("ab", 2, 1)
			result.Players[0].Name = names[0]
			result.Players[1].Name = names[i+1]
			games = append(games, Game{Result: &result})
		}
	}
	page := NewEntrantPage(standings[0], standings, games, Links{})
	if len(page.Rivals) != maxRivals || !page.MoreRivals {
		t.Fatalf("%d rivals are listed", len(page.Rivals))
	}
	for i, rival := range page.Rivals {
		if rival.Name.Text != names[i+1] || rival.Ahead != 3 {
			t.Errorf("row %d is %+v", i, rival)
		}
	}
}

func TestEntrantsGamesSayWhoWonWithLossesFirst(t *testing.T) {
	var games []Game
	for _, result := range []store.Result{
		resultOf("ab", 2, 1), resultOf("ab", 1, 1), resultOf("abc", 1, 2, 2), resultOf("ba", 5, 0),
	} {
		games = append(games, Game{Result: &result})
	}
	standings := standingsNamed("a", "b", "c")
	var got []string
	for _, row := range NewEntrantPage(standings[0], standings, games, Links{}).Games {
		got = append(got, string(row.Outcome)+": "+row.Watch.Text)
	}
	want := []string{"Lost: b and c share first place", "Lost: b wins", "Drew: A draw", "Won: a wins"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
