package match

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

// Duel compares two bots by pairs of games on one seed: either with the seats swapped, or each playing alone.
// Everything in it is counted from the first bot's side.
type Duel struct {
	names [2]string
	// test may end the match early. It can be nil.
	test *stats.SPRT
	// alone is set if the bots never meet. summed is set if they do, in a game whose contest adds up the scores.
	alone, summed bool

	// waiting is the first game of a pair, until the second comes. waitingFor is that second game's number.
	waiting    game.Result
	waitingFor int

	wins, draws, losses int
	// shares has the share of each pair that the first bot won.
	shares stats.Pairs
	// lead has the points by which it led in each pair.
	lead stats.Mean
	// ahead counts each pair as won, drawn or lost by that lead.
	ahead stats.Mean

	// varied is set once some pair has ended differently from the first.
	firstPair []game.PlayerResult
	varied    bool
}

// NewDuel returns nil unless the match has two players. test may be nil.
func NewDuel(m Match, test *stats.SPRT) *Duel {
	if len(m.Entrants) != 2 {
		return nil
	}
	return &Duel{
		names:  [2]string{m.Entrants[0].Name, m.Entrants[1].Name},
		test:   test,
		alone:  m.alone(),
		summed: !m.alone() && m.Series.Game.AddsScores(2),
	}
}

// Add takes game n, counted from 0. A game counts only together with the other game of its pair, which an
// interrupted match may never finish.
func (d *Duel) Add(n int, record *game.Record) {
	if n%2 == 0 {
		d.waiting = record.Result()
		d.waitingFor = n + 1
		return
	}
	if n == d.waitingFor {
		d.addPair(d.waiting, record.Result())
	}
}

func (d *Duel) addPair(first, second game.Result) {
	var lead int
	if d.alone {
		lead = first.Players[0].Score - second.Players[0].Score
		d.countGame(shareOfLead(lead))
		d.shares.Add(shareOfLead(lead))
	} else {
		lead = leadIn(first) + leadIn(second)
		firstShare := first.PlacePoints(0, 1)
		secondShare := second.PlacePoints(0, 1)
		d.countGame(firstShare)
		d.countGame(secondShare)
		d.shares.Add((firstShare + secondShare) / 2)
	}
	d.lead.Add(float64(lead))
	d.ahead.Add(shareOfLead(lead))

	pair := slices.Concat(first.Players, second.Players)
	if d.firstPair == nil {
		d.firstPair = pair
	}
	if !slices.Equal(pair, d.firstPair) {
		d.varied = true
	}
}

func leadIn(result game.Result) int {
	return result.Players[0].Score - result.Players[1].Score
}

func shareOfLead(lead int) float64 {
	switch {
	case lead > 0:
		return 1
	case lead < 0:
		return 0
	default:
		return 0.5
	}
}

func (d *Duel) countGame(share float64) {
	switch share {
	case 1:
		d.wins++
	case 0:
		d.losses++
	default:
		d.draws++
	}
}

// Decided reports whether there is a sequential test, and it has decided.
func (d *Duel) Decided() bool {
	return d.test != nil && math.Abs(d.test.LLR(d.shares)) >= stats.SPRTBound
}

// Verdict says in plain words which bot is better, and how sure that is.
func (d *Duel) Verdict() string {
	if d.shares.N == 0 {
		return "Verdict: none from one game; play pairs, as with --games 100."
	}
	lines := []string{fmt.Sprintf("%s against %s, %s: %d won, %d drawn, %d lost.",
		d.names[0], d.names[1], sprites.Count(d.shares.N, "pair"), d.wins, d.draws, d.losses)}
	if d.alone {
		lines = append(lines,
			fmt.Sprintf("Difference in score on the same seed: %+.1f %s.", d.lead.Value, d.lead.PlusMinus()))
	} else {
		lines = append(lines, d.scoreLine())
	}
	if d.summed {
		lines = append(lines, fmt.Sprintf("In points summed over a pair: %+.1f %s, and ahead in %s of the pairs.",
			d.lead.Value, d.lead.PlusMinus(), stats.Percent(d.ahead.Value, d.ahead.N)))
	}
	if d.test != nil {
		lines = append(lines, d.testLine())
	}
	lines = append(lines, "Verdict: "+d.conclusion())
	return strings.Join(lines, "\n")
}

func (d *Duel) scoreLine() string {
	share := d.shares.Value
	low, high := d.shares.Interval()
	return fmt.Sprintf("Score %.1f%% (95%%: %.1f to %.1f); Elo %s (%s to %s).",
		100*share, 100*low, 100*high, eloText(share), eloText(low), eloText(high))
}

func eloText(share float64) string {
	if share <= 0 || share >= 1 {
		return "unbounded"
	}
	return fmt.Sprintf("%+.0f", stats.Elo(share))
}

func (d *Duel) testLine() string {
	ratio := d.test.LLR(d.shares)
	outcome := "undecided"
	switch {
	case ratio >= stats.SPRTBound:
		outcome = fmt.Sprintf("%+g Elo is accepted", d.test.Elo1)
	case ratio <= -stats.SPRTBound:
		outcome = fmt.Sprintf("%+g Elo is accepted", d.test.Elo0)
	}
	return fmt.Sprintf("SPRT of %+g against %+g Elo: ratio %.2f of ±%.2f; %s.",
		d.test.Elo0, d.test.Elo1, ratio, stats.SPRTBound, outcome)
}

func (d *Duel) conclusion() string {
	if d.shares.N > 1 && !d.varied {
		return "none, as every pair went just the same; vary the games with --map."
	}
	better, worse := d.compare()
	switch {
	case better:
		return fmt.Sprintf("%s is better than %s.", d.names[0], d.names[1])
	case worse:
		return fmt.Sprintf("%s is better than %s.", d.names[1], d.names[0])
	default:
		return "too close to call; more games would narrow the interval."
	}
}

// compare reports whether the whole 95% interval lies on one side of an even result.
func (d *Duel) compare() (better, worse bool) {
	if !d.alone {
		low, high := d.shares.Interval()
		return low > 0.5, high < 0.5
	}
	margin, known := d.lead.Margin()
	if !known {
		return false, false
	}
	return d.lead.Value > margin, d.lead.Value < -margin
}
