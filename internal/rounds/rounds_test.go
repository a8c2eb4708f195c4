package rounds

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

var (
	byPlaces = &gamedef.Game{Places: map[int][]float64{2: {1}, 4: {2, 1, 0.5}}}
	byScores = &gamedef.Game{}
)

// scorer gives a player's score in one of a table's two games.
type scorer func(name string, number int) int

func scores(byName map[string][2]int) scorer {
	return func(name string, number int) int { return byName[name][number] }
}

// bySeeding lets "a" beat "b", and so on.
func bySeeding(name string, _ int) int { return 200 - int(name[0]) }

func letters(count int) []string {
	return strings.Split("abcdefghijklmnopq"[:count], "")
}

func numbered(count int) []string {
	var names []string
	for i := range count {
		names = append(names, fmt.Sprint("entrant", i))
	}
	return names
}

func start(g *gamedef.Game, shape Shape, seeding []string) *Contest {
	return New(g, shape, seeding, []string{"x", "y", "z"}[:shape.Fillers()])
}

func playRound(c *Contest, score scorer) Pairing {
	p := c.Next()
	games := make([][]*store.Result, len(p.Tables))
	for i, names := range p.Tables {
		for number := range 2 {
			var all []int
			for _, name := range names {
				all = append(all, score(name, number))
			}
			result := &store.Result{ID: fmt.Sprint("game", number)}
			for j, rank := range game.RankScores(all) {
				result.Players = append(result.Players, game.PlayerResult{Name: names[j], Score: all[j], Rank: rank})
			}
			games[i] = append(games[i], result)
		}
	}
	c.Add(p, games)
	return p
}

// describe writes a round as "ab cd (e)", where e has a bye.
func describe(p Pairing) string {
	var parts []string
	for _, names := range p.Tables {
		parts = append(parts, strings.Join(names, ""))
	}
	if len(p.Byes) > 0 {
		parts = append(parts, "("+strings.Join(p.Byes, "")+")")
	}
	return strings.Join(parts, " ")
}

func order(ranking []store.Ranked) string {
	text := ""
	for _, ranked := range ranking {
		text += ranked.Name
	}
	return text
}

func TestWhoMeetsWhom(t *testing.T) {
	for _, test := range []struct {
		format          string
		entrants, seats int
		rounds, ranking string
	}{
		{store.Knockout, 2, 2, "ab", "ab"},
		{store.Knockout, 5, 2, "de (abc), ad bc, ab", "abcde"},
		{store.Knockout, 8, 2, "ah de bg cf, ad bc, ab", "abcdefgh"},
		{store.Knockout, 2, 4, "abxy", "ab"},
		{store.Knockout, 5, 4, "adxy bcex, abcd", "abcde"},
		{store.Knockout, 12, 4, "afgl behk cdij, adex bcfx, abcd", "abcdefghijkl"},
		{store.Swiss, 4, 2, "ac bd, ab cd", "abcd"},
		{store.Swiss, 3, 2, "ab (c), ac (b)", "abc"},
		{store.Swiss, 2, 4, "abxy", "ab"},
		{store.Swiss, 6, 4, "abcd efxy, abef cdxy, abce dfxy", "abcdef"},
		{store.Swiss, 8, 4, "adeh bcfg, abcd efgh, abce dfgh", "abdefcgh"},
	} {
		c := start(byPlaces, NewShape(test.format, test.entrants, test.seats), letters(test.entrants))
		var rounds []string
		for !c.Finished() {
			rounds = append(rounds, describe(playRound(c, bySeeding)))
		}
		if got, ranking := strings.Join(rounds, ", "), order(c.State().Ranking); got != test.rounds ||
			ranking != test.ranking {
			t.Errorf("%v: got %q and %q", test, got, ranking)
		}
	}
}

func TestWhoWinsAFinal(t *testing.T) {
	for _, test := range []struct {
		name                       string
		game                       *gamedef.Game
		a, b                       [2]int
		winner, deciding, tiebreak string
	}{
		{"points before score", byPlaces, [2]int{5, 0}, [2]int{5, 1}, "b", "game1", ""},
		{"score", byPlaces, [2]int{1, 9}, [2]int{8, 7}, "b", "game0", "b scored more than a: 15 to 10"},
		{"seeding", byPlaces, [2]int{1, 9}, [2]int{9, 1}, "a", "game1", "a is seeded above b"},
		{"a game that adds scores", byScores, [2]int{2, 1}, [2]int{1, 30}, "b", "game1", ""},
	} {
		c := start(test.game, NewShape(store.Knockout, 2, 2), letters(2))
		playRound(c, scores(map[string][2]int{"a": test.a, "b": test.b}))
		table := c.State().Rounds[0].Tables[0]
		if !slices.Equal(table.Through, []string{test.winner}) || table.Deciding != test.deciding ||
			!strings.Contains(table.Tiebreak, test.tiebreak) || (table.Tiebreak == "") != (test.tiebreak == "") {
			t.Errorf("%s: got %+v", test.name, table)
		}
	}
}

func TestAForfeitedGameWinsNoTie(t *testing.T) {
	won := &store.Result{ID: "game0"}
	won.Players = []game.PlayerResult{{Name: "a", Score: 15, Rank: 1}, {Name: "b", Seat: 1, Rank: 2}}
	crashed := &store.Result{ID: "game1"}
	crashed.Players = []game.PlayerResult{
		{Name: "a", Seat: 1, Score: 16, Rank: 2, Faults: 1},
		{Name: "b", Score: 19, Rank: 1},
	}
	c := start(byPlaces, NewShape(store.Knockout, 2, 2), letters(2))
	c.Add(c.Next(), [][]*store.Result{{won, crashed}})
	if table := c.State().Rounds[0].Tables[0]; table.Through[0] != "b" {
		t.Errorf("got %+v", table)
	}
}

func TestAFillerNeverGoesOn(t *testing.T) {
	c := start(byPlaces, NewShape(store.Knockout, 6, 4), letters(6))
	playRound(c, scores(map[string][2]int{"x": {9, 9}, "e": {5, 6}, "d": {4, 4}, "f": {3, 3}}))
	state := c.State()
	if got := describe(c.Next()); got != "bdef" || state.Finished {
		t.Errorf("the final is %s", got)
	}
	if deciding := state.Rounds[0].Tables[0].Deciding; deciding != "game1" {
		t.Errorf("%s is not the best game of e", deciding)
	}
	if last := state.Ranking[5]; state.Ranking[3].Rank != 1 || last.Rank != 6 || last.Reached != "Semi-finals" {
		t.Errorf("the ranking is %v", state.Ranking)
	}
}

func TestSwissRanksByPointsThenBuchholz(t *testing.T) {
	shape := NewShape(store.Swiss, 5, 2)
	shape.Rounds = 2
	c := start(byScores, shape, letters(5))
	first := playRound(c, scores(map[string][2]int{"c": {50, 0}, "b": {3, 3}, "d": {4, 2}}))
	second := playRound(c, scores(map[string][2]int{"c": {1, 0}, "d": {7, 0}, "e": {3, 0}}))
	if got := describe(first) + ", " + describe(second); got != "ac bd (e), bc de (a)" {
		t.Fatalf("the rounds are %s", got)
	}
	want := []store.Ranked{
		{Name: "c", Rank: 1, Points: 2, Buchholz: 1.5, Score: 51},
		{Name: "d", Rank: 2, Points: 1.5, Buchholz: 1.5, Score: 13},
		{Name: "a", Rank: 3, Points: 1, Buchholz: 2, Score: 0},
		{Name: "e", Rank: 4, Points: 1, Buchholz: 1.5, Score: 3},
		{Name: "b", Rank: 5, Points: 0.5, Buchholz: 3.5, Score: 6},
	}
	if got := c.State().Ranking; !reflect.DeepEqual(got, want) {
		t.Errorf("the ranking is %v", got)
	}
}

func TestSwissTiesGoToTheScoreAndThenToTheSeeding(t *testing.T) {
	c := start(byPlaces, NewShape(store.Swiss, 4, 2), letters(4))
	playRound(c, scores(map[string][2]int{"a": {1, 1}, "b": {2, 2}}))
	if got := order(c.State().Ranking); got != "bacd" {
		t.Errorf("the ranking is %s", got)
	}
}

// luck scores by strength or by chance, since the two lead to different dead ends.
func luck(seed int64) scorer {
	random := game.NewRand(seed)
	return func(name string, _ int) int {
		if seed%2 == 0 {
			return int(name[len(name)-1]) + random.IntN(3)
		}
		return random.IntN(3)
	}
}

func TestSwissNeverRepeatsAPairingOrABye(t *testing.T) {
	for entrants := 2; entrants <= 40; entrants++ {
		for seed := range int64(10) {
			shape := NewShape(store.Swiss, entrants, 2)
			shape.Rounds = shape.MostRounds()
			checkContest(t, shape, seed)
		}
	}
	checkContest(t, NewShape(store.Swiss, 1001, 2), 1)
}

func TestEveryContestHasItsShape(t *testing.T) {
	for entrants := 2; entrants <= 70; entrants++ {
		checkContest(t, NewShape(store.Knockout, entrants, 2), int64(entrants))
		checkContest(t, NewShape(store.Knockout, entrants, 4), int64(entrants))
		checkContest(t, NewShape(store.Swiss, entrants, 4), int64(entrants))
	}
}

func checkContest(t *testing.T, shape Shape, seed int64) {
	t.Helper()
	seeding := numbered(shape.Entrants)
	c := start(byPlaces, shape, seeding)
	score := luck(seed)
	seen := map[string]bool{}
	tables := 0
	for !c.Finished() {
		due := seeding
		if shape.Format == store.Knockout {
			due = c.stillIn()
		}
		p := playRound(c, score)
		tables += len(p.Tables)
		seated := slices.Concat(slices.Concat(p.Tables...), p.Byes)
		seated = slices.DeleteFunc(seated, func(name string) bool { return !c.isEntrant(name) })
		if !sameNames(seated, due) {
			t.Fatalf("%+v, seed %d: %s seats %v", shape, seed, p.Title, seated)
		}
		for _, names := range append(p.Tables, p.Byes) {
			key := strings.Join(names, " ")
			if seen[key] && key != "" && shape.Seats == 2 {
				t.Fatalf("%+v, seed %d: %s repeats %s", shape, seed, p.Title, key)
			}
			seen[key] = true
		}
	}
	var ranked []string
	for i, r := range c.State().Ranking {
		if r.Rank == i+1 {
			ranked = append(ranked, r.Name)
		}
	}
	if tables != shape.Tables() || !sameNames(ranked, seeding) {
		t.Fatalf("%+v, seed %d: %d tables, not %d, and the ranking %v", shape, seed, tables, shape.Tables(), ranked)
	}
}

func sameNames(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}
