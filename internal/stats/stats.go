// Package stats gives honest 95% intervals, for few games too.
package stats

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// z95 is the two-sided 95% point of the normal distribution.
const z95 = 1.959964

// Mean is a running mean and variance (Welford's method).
type Mean struct {
	N       int
	Value   float64
	squares float64
}

// Add takes one sample.
func (m *Mean) Add(x float64) {
	m.N++
	delta := x - m.Value
	m.Value += delta / float64(m.N)
	m.squares += delta * (x - m.Value)
}

// Margin is half the width of the 95% interval, by Student's t. There is none
// for a single sample, or for samples that are all the same.
func (m Mean) Margin() (float64, bool) {
	if m.N < 2 || m.squares < 1e-12 {
		return 0, false
	}
	t := distuv.StudentsT{Sigma: 1, Nu: float64(m.N - 1)}.Quantile(0.975)
	return t * math.Sqrt(m.squares/float64(m.N-1)/float64(m.N)), true
}

// PlusMinus words the margin, or why there is none.
func (m Mean) PlusMinus() string {
	margin, ok := m.Margin()
	switch {
	case ok:
		return fmt.Sprintf("± %.1f", math.Ceil(margin*10)/10)
	case m.N < 2:
		return "(too few games for an interval)"
	default:
		return "(the same every time)"
	}
}

// Wilson returns the 95% interval of a share of n trials.
func Wilson(share, n float64) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	z2 := z95 * z95
	centre := (share + z2/(2*n)) / (1 + z2/n)
	margin := z95 * math.Sqrt(share*(1-share)/n+z2/(4*n*n)) / (1 + z2/n)
	return max(0, centre-margin), min(1, centre+margin)
}

// Percent words a share of n trials with its interval.
func Percent(share float64, n int) string {
	low, high := Wilson(share, float64(n))
	return fmt.Sprintf("%.1f%% (%.0f–%.0f)", 100*share, math.Floor(100*low+1e-9), math.Ceil(100*high-1e-9))
}
