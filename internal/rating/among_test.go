package rating

import (
	"maps"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
)

func TestAmongIsTheSameAsAddingTheGamesUnderTheNewNumbers(t *testing.T) {
	elos := []float64{0, 100, -200, 300, 50, -50}
	for seed := range int64(20) {
		random := game.NewRand(seed)
		order := random.Perm(len(elos))
		halves := []*Games{NewGames(), NewGames()}
		want := NewGames()
		for i := range 40 {
			seats := 2 + 2*random.IntN(2)
			set := drawSet(random, random.Perm(len(elos))[:seats], elos, false)
			add := (*Games).AddSet
			if i%5 == 0 {
				add = (*Games).AddRepeat
			}
			add(halves[i%2], set)
			for _, places := range set {
				for j := range places {
					places[j].Player = slices.Index(order, places[j].Player)
				}
			}
			add(want, set)
		}
		got := Among(order, halves...)
		sameFields := maps.Equal(got.fields, want.fields) && maps.Equal(got.repeated, want.repeated)
		if !sameFields || !maps.Equal(got.pairs, want.pairs) || got.largestSet != want.largestSet {
			t.Fatalf("seed %d gives %+v, want %+v", seed, got, want)
		}
	}
}

func TestAmongLeavesOutTheGamesOfOthers(t *testing.T) {
	all := NewGames()
	addWins(all, 0, 1, 3)
	addWins(all, 2, 1, 5)
	want := NewGames()
	addWins(want, 1, 0, 5)
	if got := Among([]int{1, 2}, all); !maps.Equal(got.fields, want.fields) || !maps.Equal(got.pairs, want.pairs) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
