package contest

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

// Duel compares two bots by pairs of games on one seed: with the seats swapped, or each alone.
type Duel struct {
	Names [2]string
	// Test, unless it is nil, may end the match early.
	Test *stats.SPRT
	// Summed is set in a game whose contest adds up points. A pair's sum cancels the luck of the board.
	Summed bool

	pairs stats.Pairs
	// lead is the first bot's score less the other's, over a pair. ahead is how often that is above 0, with ties as half.
	lead, ahead         stats.Mean
	wins, draws, losses int
	opener              game.Result
	firstPair           string
	varied              bool
}

// Add takes game n, and reports whether the sequential test has decided.
func (d *Duel) Add(n int, record *game.Record) bool {
	result := record.Result()
	if n%2 == 0 {
		d.opener = result
		return false
	}
	solo := len(result.Players) == 1
	lead := d.opener.Players[0].Score - result.Players[0].Score
	if !solo {
		lead = d.opener.Players[0].Score + result.Players[0].Score - d.opener.Players[1].Score - result.Players[1].Score
	}
	ahead := float64(1+cmp.Compare(lead, 0)) / 2
	d.lead.Add(float64(lead))
	d.ahead.Add(ahead)
	if solo {
		d.pairs.Add(d.count(ahead))
	} else {
		d.pairs.Add((d.count(d.opener.PlacePoints(0, 1)) + d.count(result.PlacePoints(0, 1))) / 2)
	}
	pair := fmt.Sprint(d.opener.Players, result.Players)
	d.firstPair = cmp.Or(d.firstPair, pair)
	d.varied = d.varied || pair != d.firstPair
	return d.Test != nil && math.Abs(d.Test.LLR(d.pairs)) >= stats.SPRTBound
}

func (d *Duel) count(share float64) float64 {
	switch share {
	case 1:
		d.wins++
	case 0:
		d.losses++
	default:
		d.draws++
	}
	return share
}

// Verdict says in plain words which bot is better, and how sure that is.
func (d *Duel) Verdict() string {
	if d.pairs.N == 0 {
		return "Verdict: none from one game; play pairs, as with --games 100."
	}
	var text strings.Builder
	low, high := d.pairs.Interval()
	better, worse := low > 0.5, high < 0.5
	fmt.Fprintf(&text, "%s against %s, %s: %d won, %d drawn, %d lost.\n", d.Names[0], d.Names[1], sprites.Count(d.pairs.N, "pair"), d.wins, d.draws, d.losses)
	if len(d.opener.Players) == 1 {
		margin, known := d.lead.Margin()
		better, worse = known && d.lead.Value > margin, known && d.lead.Value < -margin
		fmt.Fprintf(&text, "Difference in score on the same seed: %+.1f %s.\n", d.lead.Value, d.lead.PlusMinus())
	} else {
		fmt.Fprintf(&text, "Score %.1f%% (95%%: %.1f to %.1f); Elo %s (%s to %s).\n", 100*d.pairs.Value, 100*low, 100*high, elo(d.pairs.Value), elo(low), elo(high))
	}
	if d.Summed {
		fmt.Fprintf(&text, "In points summed over a pair: %+.1f %s, and ahead in %s of the pairs.\n", d.lead.Value, d.lead.PlusMinus(), stats.Percent(d.ahead.Value, d.ahead.N))
	}
	if d.Test != nil {
		llr, outcome := d.Test.LLR(d.pairs), "undecided"
		if math.Abs(llr) >= stats.SPRTBound {
			outcome = fmt.Sprintf("%+g Elo is accepted", map[bool]float64{true: d.Test.Elo1, false: d.Test.Elo0}[llr > 0])
		}
		fmt.Fprintf(&text, "SPRT of %+g against %+g Elo: ratio %.2f of ±%.2f; %s.\n", d.Test.Elo0, d.Test.Elo1, llr, stats.SPRTBound, outcome)
	}
	switch {
	case d.pairs.N > 1 && !d.varied:
		text.WriteString("Verdict: none, as every pair went just the same; vary the games with --map.")
	case better:
		fmt.Fprintf(&text, "Verdict: %s is better than %s.", d.Names[0], d.Names[1])
	case worse:
		fmt.Fprintf(&text, "Verdict: %s is better than %s.", d.Names[1], d.Names[0])
	default:
		text.WriteString("Verdict: too close to call; more games would narrow the interval.")
	}
	return text.String()
}

func elo(share float64) string {
	if share <= 0 || share >= 1 {
		return "unbounded"
	}
	return fmt.Sprintf("%+.0f", stats.Elo(share))
}
