package report

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

var (
	gameOfPlaces = &gamedef.Game{Places: map[int][]float64{2: {1}, 4: {2, 1, 0.5}}}
	gameOfScores = &gamedef.Game{}
)

func planFor(seats int, names ...string) *store.Plan {
	plan := &store.Plan{Settings: store.Settings{Seats: seats}}
	for _, name := range names {
		plan.Entrants = append(plan.Entrants, store.Entrant{Name: name})
	}
	return plan
}

// resultOf makes the result of a game between players who each have one letter as their name.
func resultOf(letters string, scores ...int) store.Result {
	var result store.Result
	for seat, rank := range game.RankScores(scores) {
		player := game.PlayerResult{Name: letters[seat : seat+1], Seat: seat, Score: scores[seat], Rank: rank}
		result.Players = append(result.Players, player)
	}
	return result
}

// tableOf adds up results. Those in a row that have the same players make sets.
func tableOf(g *gamedef.Game, plan *store.Plan, results []store.Result) *Table {
	table := NewTable(g, plan)
	for i, result := range results {
		result.Seed = int64(i / table.setSize())
		table.Add(&result)
	}
	return table
}

// planOfSingleGames is for a tournament in which each game has a seed of its own.
func planOfSingleGames(seats int, names ...string) *store.Plan {
	plan := planFor(seats, names...)
	plan.Games = 1
	return plan
}

func wantStandings(t *testing.T, standings []Standing, want ...string) {
	t.Helper()
	var got []string
	for _, s := range standings {
		got = append(got, fmt.Sprintf("%s %s: %s in %d, %s firsts; %s",
			s.Place(), s.Name, Number(s.Points), s.Games, Number(s.Firsts), s.PerGame()))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%q, want\n%q", got, want)
	}
}

func TestTiedPlayersSharePointsAndRanks(t *testing.T) {
	results := []store.Result{
		resultOf("abcd", 10, 30, 30, 50),
		resultOf("abcd", 0, 40, 40, 40),
	}
	table := tableOf(gameOfPlaces, planOfSingleGames(4, "a", "b", "c", "d"), results)
	wantStandings(t, table.Standings(),
		"1 d: 3.167 in 2, 1.333 firsts; 1.58 (0.44 to 1.96)",
		"2 b: 1.917 in 2, 0.333 firsts; 0.96 (0.18 to 1.80)",
		"2 c: 1.917 in 2, 0.333 firsts; 0.96 (0.18 to 1.80)",
		"4 a: 0 in 2, 0 firsts; 0.00 (0.00 to 1.32)",
	)

	for rival, want := range map[string]float64{"a": 1, "c": 0.5, "d": 0.25} {
		if got := table.ahead("b", rival); got.Value != want || got.N != 2 {
			t.Errorf("b is ahead of %s in %v of %d games, want %v of 2", rival, got.Value, got.N, want)
		}
	}
}

func TestScoresAreAddedUpWhereThereAreNoPlaces(t *testing.T) {
	results := []store.Result{
		resultOf("ab", 10, 9),
		resultOf("ab", 12, 9),
		resultOf("ca", 100, 14),
	}
	wantStandings(t, tableOf(gameOfScores, planOfSingleGames(2, "a", "b", "c"), results).Standings(),
		"1 c: 100 in 1, 1 firsts; 100.00 (too few games for an interval)",
		"2 a: 36 in 3, 2 firsts; 12.00 (7.03 to 16.97)",
		"3 b: 18 in 2, 0 firsts; 9.00 (the same every time)",
	)
}

func TestHouseAndFailedEntrantsComeLast(t *testing.T) {
	plan := planOfSingleGames(2)
	plan.Entrants = []store.Entrant{{Name: "f", Failed: "no main"}, {Name: "h", House: true}, {Name: "a"}}
	results := []store.Result{resultOf("ha", 9, 1)}
	wantStandings(t, tableOf(gameOfPlaces, plan, results).Standings(),
		"1 a: 0 in 1, 0 firsts; 0.00 (0.00 to 0.79)",
		"house h: 1 in 1, 1 firsts; 1.00 (0.21 to 1.00)",
		"failed f: 0 in 0, 0 firsts; ",
	)
}

func TestOrderOfResultsChangesNothing(t *testing.T) {
	// Each of a, b and c wins, loses and shares first place three ways equally often.
	var results []store.Result
	for _, letters := range []string{"abcd", "bcad", "cabd"} {
		results = append(results, slices.Repeat([]store.Result{resultOf(letters, 5, 5, 5, 0)}, 7)...)
		results = append(results, resultOf(letters, 9, 5, 5, 5), resultOf(letters, 3, 2, 1, 0))
	}
	plan := planOfSingleGames(4, "a", "b", "c", "d")
	want := tableOf(gameOfPlaces, plan, results).Standings()
	if want[2].Rank != 1 || want[3].Rank != 4 {
		t.Fatalf("the last ranks are %d and %d, want 1 and 4", want[2].Rank, want[3].Rank)
	}
	random := game.NewRand(1)
	for range 50 {
		random.Shuffle(len(results), func(i, j int) { results[i], results[j] = results[j], results[i] })
		if got := tableOf(gameOfPlaces, plan, results).Standings(); !reflect.DeepEqual(got, want) {
			t.Fatalf("got\n%+v, want\n%+v", got, want)
		}
	}
}

func TestEqualMeansArePrintedAlike(t *testing.T) {
	for win := range 8 {
		results := slices.Repeat([]store.Result{resultOf("ab", 0, 1)}, 8)
		results[win] = resultOf("ab", 1, 0)
		got := tableOf(gameOfPlaces, planOfSingleGames(2, "a", "b"), results).Standings()[1].PerGame()
		if got != "0.12 (0.02 to 0.47)" {
			t.Errorf("a win in game %d of 8 gives %s", win, got)
		}
	}
}

func TestPairsThatEndAlikeAreWorthOneGame(t *testing.T) {
	results := slices.Repeat([]store.Result{resultOf("ab", 1, 0)}, 20)
	wantStandings(t, tableOf(gameOfPlaces, planFor(2, "a", "b"), results).Standings(),
		"1 a: 20 in 20, 20 firsts; 1.00 (0.72 to 1.00)",
		"2 b: 0 in 20, 0 firsts; 0.00 (0.00 to 0.28)",
	)
}

func TestRepeatsEarnPointsButAreNoEvidence(t *testing.T) {
	result := resultOf("ab", 1, 0)
	result.Fingerprint = 1
	plan := planFor(2, "a", "b")
	once := tableOf(gameOfPlaces, plan, slices.Repeat([]store.Result{result}, 2)).Standings()[0]
	often := tableOf(gameOfPlaces, plan, slices.Repeat([]store.Result{result}, 100)).Standings()[0]
	if often.Points != 100 || often.PerGame() != "1.00 (0.21 to 1.00)" || *often.Rating != *once.Rating {
		t.Errorf("got %v points, %s and %v, not %v", often.Points, often.PerGame(), often.Rating, once.Rating)
	}
}

func TestIntervalReachesRoundTheMeanOfAllGames(t *testing.T) {
	// Player a loses one game ten times, and wins ten different ones.
	lost := resultOf("ab", 0, 1)
	lost.Fingerprint = 1
	results := slices.Concat(
		slices.Repeat([]store.Result{lost}, 10),
		slices.Repeat([]store.Result{resultOf("ac", 1, 0)}, 10),
	)
	// These are the low end for 0.5 of 11 games, and the high end for 10 of 11.
	const want = "0.50 (0.25 to 0.98)"
	if got := tableOf(gameOfPlaces, planOfSingleGames(2, "a"), results).Standings()[0].PerGame(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
