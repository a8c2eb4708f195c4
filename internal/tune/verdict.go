package tune

import (
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/stats"
)

// Verdict is what the test says of the tuned values.
type Verdict string

// The verdicts.
const (
	Better    Verdict = "better"
	Worse     Verdict = "worse"
	Undecided Verdict = "undecided"
)

// Test is the tuned values' result against the start.
type Test struct {
	Seed  int64 `json:"seed"`
	Pairs int   `json:"pairs"`
	// Different counts the pairs that repeat no other.
	Different int `json:"different_pairs"`
	// Lead is in a contest's points for each game. Low and High are its 95% interval.
	Lead    float64 `json:"lead"`
	Low     float64 `json:"low"`
	High    float64 `json:"high"`
	Verdict Verdict `json:"verdict"`
	// FaultyTuned and FaultyStart count the games in which that side had a fault.
	FaultyTuned int `json:"faulty_tuned"`
	FaultyStart int `json:"faulty_start"`
}

// judge sums up a test's pairs. maps is how many maps they go round. firstPlace is what a first place is worth, or 0
// if the contest adds up the scores.
func judge(pairs []*pair, maps int, firstPlace float64) Test {
	test := Test{Pairs: len(pairs), Verdict: Undecided}
	for _, p := range pairs {
		test.FaultyTuned += p.Faulty[0]
		test.FaultyStart += p.Faulty[1]
	}
	if firstPlace > 0 {
		// Places take only a few values, for which the interval of a share is the careful one.
		asShare := func(lead float64) float64 { return shareOf(lead / firstPlace) }
		shares := stats.Pairs{Mean: evidence(pairs, maps, asShare)}
		low, high := shares.Interval()
		test.Different = shares.N
		test.Lead = (2*shares.Value - 1) * firstPlace
		test.Low = (2*low - 1) * firstPlace
		test.High = (2*high - 1) * firstPlace
	} else {
		leads := evidence(pairs, maps, func(lead float64) float64 { return lead })
		margin, _ := leads.Margin() // It is 0 if every lead was the same.
		test.Different = leads.N
		test.Lead = leads.Value
		test.Low = leads.Value - margin
		test.High = leads.Value + margin
	}

	switch {
	case test.Different < MinPairs:
	case test.Low > 0:
		test.Verdict = Better
	case test.High < 0:
		test.Verdict = Worse
	}
	return test
}

// shareOf turns a lead from -1 to 1 into a share from 0 to 1.
func shareOf(lead float64) float64 {
	return (lead + 1) / 2
}

// evidence treats repeated pairs as a match does. Those of deterministic bots are left out. Those of random bots
// count in the mean, but do not narrow the interval.
func evidence(pairs []*pair, maps int, sampleOf func(lead float64) float64) stats.Mean {
	var all, different stats.Mean
	var sets repeats.Counter
	for _, p := range pairs {
		all.Add(sampleOf(p.Lead))
		if sets.Add([]repeats.Game{{Fingerprint: p.Games[0]}, {Fingerprint: p.Games[1]}}) {
			different.Add(sampleOf(p.Lead))
		}
	}
	if sets.LastNew > max(1, maps) {
		return all.Worth(different.N)
	}
	return different
}
