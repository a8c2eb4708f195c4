package stats

import (
	"fmt"
	"math"
)

// eloScale is the difference in rating at which one side scores ten times as much as the other.
const eloScale = 400

// Pairs holds the results of games that were played in pairs. Each sample is one side's share of a pair, from 0 to 1.
type Pairs struct {
	Mean
}

// padded adds one lost pair and one won pair. Without them, a few pairs that ended alike would look like certainty.
func (p Pairs) padded() Mean {
	mean := p.Mean
	mean.Add(0)
	mean.Add(1)
	return mean
}

// Interval returns the 95% interval of the share.
func (p Pairs) Interval() (low, high float64) {
	padded := p.padded()
	margin, _ := padded.Margin() // It is always known, as the two added pairs differ.
	// Padding pulls the interval toward a half, but it must still hold the share that was seen.
	low = min(p.Value, padded.Value-margin)
	high = max(p.Value, padded.Value+margin)
	return max(0, low), min(1, high)
}

// FarFromEven reports whether the share lies twice its margin above or below a half.
// Luck hardly ever gets that far, even for someone who looks after every pair and stops at a good moment.
func (p Pairs) FarFromEven() (above, below bool) {
	padded := p.padded()
	margin, _ := padded.Margin() // It is always known, as the two added pairs differ.
	return padded.Value-2*margin > 0.5, padded.Value+2*margin < 0.5
}

// Elo returns the difference in rating that predicts a share of the points. It is infinite at 0 and at 1.
func Elo(share float64) float64 {
	return eloScale * math.Log10(share/(1-share))
}

// EloText writes the Elo of a share, such as "+35".
func EloText(share float64) string {
	if share <= 0 || share >= 1 {
		return "unbounded"
	}
	return fmt.Sprintf("%+.0f", Elo(share))
}

// expectedShare is the inverse of Elo.
func expectedShare(elo float64) float64 {
	return 1 / (1 + math.Pow(10, -elo/eloScale))
}

// SPRT is a sequential probability ratio test. After each pair of games it asks whether the results show yet
// which of two differences in Elo is the true one. It is wrong 5% of the time, either way.
type SPRT struct {
	Elo0, Elo1 float64
}

// SPRTBound is ln(0.95/0.05). The test accepts Elo1 once LLR reaches it, and Elo0 once LLR reaches its negative.
const SPRTBound = 2.944439

// LLR returns the log-likelihood ratio of Elo1 over Elo0. It takes the shares to be normally distributed.
func (t SPRT) LLR(p Pairs) float64 {
	padded := p.padded()
	variance := padded.squares / float64(padded.N)
	share0 := expectedShare(t.Elo0)
	share1 := expectedShare(t.Elo1)
	return float64(p.N) * (share1 - share0) * (2*padded.Value - share0 - share1) / (2 * variance)
}
