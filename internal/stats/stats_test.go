package stats

import (
	"math"
	"testing"

	"github.com/botcade/botcade/game"
)

func TestMeanIntervals(t *testing.T) {
	for want, samples := range map[string][]float64{
		"± 2.0": {1, 2, 3, 4, 5}, "(too few games for an interval)": {7}, "(the same every time)": {3, 3, 3},
	} {
		var m Mean
		for _, x := range samples {
			m.Add(x)
		}
		if got := m.PlusMinus(); got != want {
			t.Errorf("%v: %q, want %q", samples, got, want)
		}
	}
}

func TestAllWinsStillHaveAnInterval(t *testing.T) {
	if got := Percent(1, 10); got != "100.0% (72–100)" {
		t.Error(got)
	}
}

func TestPairedIntervalsCoverAndSPRTDecidesRightly(t *testing.T) {
	const runs = 300
	rng, test := game.NewRand(1), SPRT{0, 50}
	for _, elo := range []float64{0, 50} {
		covered, right := 0, 0
		for range runs {
			var pairs Pairs
			play := func() {
				won := func() float64 { return math.Floor(rng.Float64() + shareOf(elo)) }
				pairs.Add((won() + won()) / 2)
			}
			for range 10 {
				play()
			}
			if low, high := pairs.Interval(); Elo(low) <= elo && elo <= Elo(high) {
				covered++
			}
			for math.Abs(test.LLR(pairs)) < SPRTBound {
				play()
			}
			if test.LLR(pairs) > 0 == (elo > 0) {
				right++
			}
		}
		if covered < runs*92/100 || right < runs*92/100 {
			t.Errorf("at %v Elo, %d intervals and %d tests of %d were right", elo, covered, right, runs)
		}
	}
}
