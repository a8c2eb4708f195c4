package rating

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// addWins adds single games that one player won against another.
func addWins(games *Games, winner, loser, count int) {
	for range count {
		games.AddSet([][]Place{{{Player: winner, Rank: 1}, {Player: loser, Rank: 2}}})
	}
}

// drawGame lets the players race, each for a random time that is shorter for a stronger one. That is the model.
func drawGame(random *rand.Rand, table []int, elos []float64) []Place {
	scores := make([]int, len(table))
	for i, player := range table {
		weight := weightsOf([]float64{elos[player] / eloPerStrength})[0]
		scores[i] = -int(1e12 * random.ExpFloat64() / weight)
	}
	var places []Place
	for i, rank := range game.RankScores(scores) {
		places = append(places, Place{Player: table[i], Rank: rank})
	}
	return places
}

// drawSet has a game for each seat. If alike is set, they all end in the same way.
func drawSet(random *rand.Rand, table []int, elos []float64, alike bool) [][]Place {
	set := slices.Repeat([][]Place{drawGame(random, table, elos)}, len(table))
	for i := 1; i < len(set) && !alike; i++ {
		set[i] = drawGame(random, table, elos)
	}
	return set
}

func TestThreeWinsInFourAreWorth191Elo(t *testing.T) {
	games := NewGames()
	addWins(games, 0, 1, 3000)
	addWins(games, 1, 0, 1000)
	// The lead is 400 log10(3), with a standard error of 400/ln(10)/sqrt(4000 × 3/16). Each player has half of it.
	want := []Rating{{Elo: 95, Low: 89, High: 102}, {Elo: -95, Low: -102, High: -89}}
	if got := testkit.Must(games.Fit(2)).ByPlayer; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIntervalsHoldPlantedStrengths(t *testing.T) {
	const runs = 200
	elos := []float64{-300, -120, -20, 0, 140, 300}
	cases := []struct {
		seats, rounds int
		alike         bool
	}{
		{seats: 2, rounds: 1}, {seats: 2, rounds: 10}, {seats: 2, rounds: 1, alike: true},
		{seats: 2, rounds: 10, alike: true}, {seats: 4, rounds: 1}, {seats: 4, rounds: 5},
		{seats: 4, rounds: 1, alike: true}, {seats: 4, rounds: 5, alike: true},
	}
	for _, c := range cases {
		random := game.NewRand(1)
		held := 0
		for range runs {
			games := NewGames()
			for _, table := range slices.Repeat(combin.Combinations(len(elos), c.seats), c.rounds) {
				games.AddSet(drawSet(random, table, elos, c.alike))
			}
			for player, r := range testkit.Must(games.Fit(len(elos))).ByPlayer {
				if float64(r.Low) <= elos[player] && elos[player] <= float64(r.High) {
					held++
				}
			}
		}
		percent := 100 * float64(held) / float64(runs*len(elos))
		t.Logf("%+v: %.1f%% of the intervals hold", c, percent)
		if percent < 93 || percent > 99.5 {
			t.Errorf("%+v: %.1f%% of the intervals hold", c, percent)
		}
	}
}

func TestFarmingAWeakRivalDoesNotWin(t *testing.T) {
	const farmer, strong, good, weak = 0, 1, 2, 3
	games := NewGames()
	addWins(games, farmer, weak, 180)
	addWins(games, weak, farmer, 20)
	addWins(games, good, weak, 19)
	addWins(games, weak, good, 1)
	addWins(games, strong, good, 14)
	addWins(games, good, strong, 6)
	got := testkit.Must(games.Fit(4)).ByPlayer
	if got[farmer].Elo >= got[good].Elo || got[good].Elo >= got[strong].Elo {
		t.Errorf("the ratings are %v", got)
	}
}

func TestTiedPlayersAreEqual(t *testing.T) {
	games := NewGames()
	games.AddSet([][]Place{{{Player: 3, Rank: 1}, {Player: 0, Rank: 1}, {Player: 2, Rank: 1}, {Player: 1, Rank: 4}}})
	got := testkit.Must(games.Fit(4)).ByPlayer
	if got[0] != got[2] || got[0] != got[3] || got[1].Elo >= got[0].Elo {
		t.Errorf("the ratings are %v", got)
	}
}

func TestAllWinsAndNoGamesAreFinite(t *testing.T) {
	games := NewGames()
	addWins(games, 0, 1, 1000)
	got := testkit.Must(games.Fit(3))
	if winner := got.ByPlayer[0]; winner.Low <= 0 || winner.High > 1500 || got.Groups != 1 {
		t.Errorf("the winner has %v, among %d groups", winner, got.Groups)
	}
	if want := (Rating{Low: -1176, High: 1176}); got.ByPlayer[2] != want {
		t.Errorf("with no games it is %v, want %v", got.ByPlayer[2], want)
	}
}

func TestGroupsThatNeverMetCannotBeCompared(t *testing.T) {
	games := NewGames()
	for _, first := range []int{0, 2} {
		addWins(games, first, first+1, 900)
		addWins(games, first+1, first, 100)
	}
	got := testkit.Must(games.Fit(4))
	if got.Groups != 2 || got.ByPlayer[0].Low > got.ByPlayer[3].Elo {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkFitThousandPlayers(b *testing.B) {
	random := game.NewRand(1)
	elos := make([]float64, 1000)
	for i := range elos {
		elos[i] = 200 * random.NormFloat64()
	}
	games := NewGames()
	for _, table := range combin.Combinations(len(elos), 2) {
		games.AddSet(drawSet(random, table, elos, false))
	}
	for b.Loop() {
		testkit.Must(games.Fit(len(elos)))
	}
}

func TestRepeatsSayWhoIsBetterButNotMoreSurely(t *testing.T) {
	win := [][]Place{{{Player: 0, Rank: 1}, {Player: 1, Rank: 2}}}
	loss := [][]Place{{{Player: 0, Rank: 2}, {Player: 1, Rank: 1}}}
	// Player 0 wins in 40 ways, and loses 160 times in the same way.
	games := NewGames()
	for range 40 {
		games.AddSet(win)
	}
	games.AddSet(loss)
	for range 159 {
		games.AddRepeat(loss)
	}
	ratings, err := games.Fit(2)
	if err != nil {
		t.Fatal(err)
	}
	// A score of 20% is 241 Elo behind, which is 120 below their average. 200 games would give about ± 30.
	rating := ratings.ByPlayer[0]
	if rating.Elo < -125 || rating.Elo > -115 || rating.High-rating.Elo < 60 {
		t.Errorf("its rating is %v", rating)
	}
}
