package stats

import (
	"math"
	"testing"

	"github.com/botcade/botcade/game"
)

func TestMeanIntervals(t *testing.T) {
	cases := []struct {
		samples []float64
		want    string
	}{
		{samples: []float64{1, 2, 3, 4, 5}, want: "± 2.0"},
		{samples: []float64{7}, want: "(too few games for an interval)"},
		{samples: []float64{3, 3, 3}, want: "(the same every time)"},
	}
	for _, c := range cases {
		var mean Mean
		for _, sample := range c.samples {
			mean.Add(sample)
		}
		if got := mean.PlusMinus(); got != c.want {
			t.Errorf("%v gives %q, want %q", c.samples, got, c.want)
		}
	}
}

func TestAllWinsStillHaveAnInterval(t *testing.T) {
	const want = "100.0% (72–100)"
	if got := Percent(1, 10); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// simulator plays games that the first side wins with a known chance.
type simulator struct {
	random func() float64
	elo    float64
}

func newSimulator(elo float64) simulator {
	generator := game.NewRand(1)
	return simulator{random: generator.Float64, elo: elo}
}

func (s simulator) playPair(pairs *Pairs) {
	wins := 0.0
	for range 2 {
		if s.random() < expectedShare(s.elo) {
			wins++
		}
	}
	pairs.Add(wins / 2)
}

// Both tests expect 95% of their runs to be right, and allow for luck.
const (
	runs     = 300
	minRight = runs * 92 / 100
)

func TestIntervalOfTenPairsHoldsTheTruth(t *testing.T) {
	for _, elo := range []float64{0, 50} {
		s := newSimulator(elo)
		right := 0
		for range runs {
			var pairs Pairs
			for range 10 {
				s.playPair(&pairs)
			}
			low, high := pairs.Interval()
			if Elo(low) <= elo && elo <= Elo(high) {
				right++
			}
		}
		if right < minRight {
			t.Errorf("at %v Elo, only %d of %d intervals were right", elo, right, runs)
		}
	}
}

func TestSPRTAcceptsTheTruth(t *testing.T) {
	test := SPRT{Elo0: 0, Elo1: 50}
	for _, elo := range []float64{test.Elo0, test.Elo1} {
		s := newSimulator(elo)
		right := 0
		for range runs {
			var pairs Pairs
			for math.Abs(test.LLR(pairs)) < SPRTBound {
				s.playPair(&pairs)
			}
			accepted := test.Elo0
			if test.LLR(pairs) > 0 {
				accepted = test.Elo1
			}
			if accepted == elo {
				right++
			}
		}
		if right < minRight {
			t.Errorf("at %v Elo, only %d of %d tests were right", elo, right, runs)
		}
	}
}
