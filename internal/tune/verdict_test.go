package tune

import (
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/repeats"
)

// pairsWith makes pairs that take their leads from a list in turn. After some different ones, they repeat.
func pairsWith(count, different int, leads ...float64) []*pair {
	var pairs []*pair
	for n := range count {
		play := repeats.Fingerprint(1 + n%different)
		pairs = append(pairs, &pair{Lead: leads[n%len(leads)], Games: [2]repeats.Fingerprint{play, play}})
	}
	return pairs
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name       string
		pairs      []*pair
		firstPlace float64
		want       Verdict
	}{
		{"mostly wins", pairsWith(100, 100, 1, 0, 0.5, -0.5), 1, Better},
		{"mostly losses", pairsWith(100, 100, -2, 0, -1, 1), 2, Worse},
		{"even", pairsWith(100, 100, 1, -1), 1, Undecided},
		{"a few games, many times", pairsWith(1200, 12, 1, 1, -1), 1, Undecided},
		{"one game, many times", pairsWith(100, 1, 50), 0, Undecided},
		{"higher scores", pairsWith(100, 100, 300, -100), 0, Better},
		{"always the same loss", pairsWith(20, 20, -5), 0, Worse},
		{"no difference at all", pairsWith(20, 20, 0), 0, Undecided},
	}
	for _, test := range tests {
		if got := judge(test.pairs, 12, test.firstPlace); got.Verdict != test.want {
			t.Errorf("%s: got %+v, want %s", test.name, got, test.want)
		}
	}
}

func TestEqualSidesAreRarelyCalledBetter(t *testing.T) {
	t.Parallel()
	const tests = 1000
	luck := game.NewRand(1)
	for _, firstPlace := range []float64{0, 1} {
		better := 0
		for range tests {
			pairs := pairsWith(50, 50, 0)
			for _, p := range pairs {
				p.Lead = float64(luck.IntN(2) - luck.IntN(2))
			}
			if judge(pairs, 0, firstPlace).Verdict == Better {
				better++
			}
		}
		t.Logf("first place %v: called better in %d of %d", firstPlace, better, tests)
		if better > tests*4/100 {
			t.Error("that should be about 2.5%")
		}
	}
}
