// Package stats gives 95% intervals that hold even for a few games, and compares two bots' strength.
package stats

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// upperQuantile is where a 95% interval ends, as it leaves out 2.5% on each side.
	upperQuantile = 0.975
	// z95 is that quantile of the normal distribution.
	z95 = 1.959964
	// minSquares is the least spread that is not just an error of rounding.
	minSquares = 1e-12
)

// Mean keeps the mean and the spread of samples as they come, by Welford's method.
type Mean struct {
	N     int
	Value float64
	// squares is the sum of the samples' squared distances from the mean.
	squares float64
}

// Add takes one sample.
func (m *Mean) Add(sample float64) {
	m.N++
	delta := sample - m.Value
	m.Value += delta / float64(m.N)
	m.squares += delta * (sample - m.Value)
}

// Worth returns the same mean and spread, as if they came from fewer samples.
func (m Mean) Worth(samples int) Mean {
	if m.N == 0 {
		return m
	}
	return Mean{N: samples, Value: m.Value, squares: m.squares * float64(samples) / float64(m.N)}
}

// Margin returns half the width of the 95% interval, by Student's t distribution.
// It is not known for a single sample, or for samples that are all the same.
func (m Mean) Margin() (margin float64, known bool) {
	if m.N < 2 || m.squares < minSquares {
		return 0, false
	}
	degreesOfFreedom := float64(m.N - 1)
	variance := m.squares / degreesOfFreedom
	standardError := math.Sqrt(variance / float64(m.N))
	distribution := distuv.StudentsT{Sigma: 1, Nu: degreesOfFreedom}
	return distribution.Quantile(upperQuantile) * standardError, true
}

// PlusMinus returns the margin as text, such as "± 2.0", or says why there is none.
func (m Mean) PlusMinus() string {
	margin, known := m.Margin()
	switch {
	case known:
		// Rounding up never makes the mean look surer than it is.
		return fmt.Sprintf("± %.1f", math.Ceil(margin*10)/10)
	case m.N < 2:
		return "(too few games for an interval)"
	default:
		return "(the same every time)"
	}
}

// Wilson returns the 95% Wilson score interval for a share of n trials. It has some width even at 0 and at 1.
func Wilson(share, n float64) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	zSquared := z95 * z95
	scale := 1 + zSquared/n
	centre := (share + zSquared/(2*n)) / scale
	margin := z95 * math.Sqrt(share*(1-share)/n+zSquared/(4*n*n)) / scale
	return max(0, centre-margin), min(1, centre+margin)
}

// Percent returns a share of n trials and its interval as text, such as "100.0% (72–100)".
func Percent(share, n float64) string {
	// The interval is rounded outward. The tolerance keeps an error of rounding from adding a whole percent.
	const tolerance = 1e-9
	low, high := Wilson(share, n)
	lowPercent := math.Floor(100*low + tolerance)
	highPercent := math.Ceil(100*high - tolerance)
	return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*share, lowPercent, highPercent)
}
