package stats

import "math"

// Pairs holds the results of paired games: each sample is one side's share of a pair, from 0 to 1.
type Pairs struct{ Mean }

// padded adds a won and a lost pair, which keeps the variance honest for few pairs, or all alike.
func (p Pairs) padded() Mean {
	m := p.Mean
	m.Add(0)
	m.Add(1)
	return m
}

// Interval is the 95% interval of the share.
func (p Pairs) Interval() (low, high float64) {
	m := p.padded()
	margin, _ := m.Margin()
	return max(0, min(p.Value, m.Value-margin)), min(1, max(p.Value, m.Value+margin))
}

// Elo is the rating difference that predicts a share. It is infinite at 0 and 1.
func Elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }

func shareOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// SPRT is a sequential test between two Elo differences, with 5% errors either way.
type SPRT struct{ Elo0, Elo1 float64 }

// SPRTBound is the log-likelihood ratio at which the test decides: ln(0.95/0.05).
const SPRTBound = 2.944439

// LLR is the log-likelihood ratio of Elo1 over Elo0, by the normal approximation.
func (t SPRT) LLR(p Pairs) float64 {
	m, s0, s1 := p.padded(), shareOf(t.Elo0), shareOf(t.Elo1)
	variance := m.squares / float64(m.N)
	return float64(p.N) * (s1 - s0) * (2*m.Value - s0 - s1) / (2 * variance)
}
