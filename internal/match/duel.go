package match

import (
	"fmt"
	"math"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

// A sequential test gives up after a whole round of the maps with only repeats, and at least this many in a row.
// Bots that have once played a map in a new way are known to be random, and get much longer to do so again.
const (
	repeatsToGiveUp         = 50
	repeatsToGiveUpIfRandom = 1000
)

// Duel compares two bots by pairs of games on one seed: either with the seats swapped, or each playing alone.
// Everything in it is counted from the first bot's side, and a pair that repeats an earlier one is left out.
type Duel struct {
	names [2]string
	// test may end the match early. It can be nil.
	test *stats.SPRT
	// alone is set if the bots never meet. summed is set if they do, in a game whose contest adds up the scores.
	alone, summed bool

	// maps is the number of pairs in one round of the maps.
	maps int
	// played counts all pairs, and lastNew is that count at the latest pair that was no repeat.
	played, lastNew int

	wins, draws, losses int
	// shares has the share of each pair that the first bot won.
	shares stats.Pairs
	// lead has the points by which it led in each pair.
	lead stats.Mean
	// ahead counts each pair as won, drawn or lost by that lead.
	ahead stats.Mean
}

// newDuel is for a match of two players. test may be nil.
func newDuel(m Match, test *stats.SPRT) *Duel {
	return &Duel{
		names:  [2]string{m.Entrants[0].Name, m.Entrants[1].Name},
		test:   test,
		maps:   max(1, len(m.Series.Maps)),
		alone:  m.alone(),
		summed: !m.alone() && m.Series.Game.AddsScores(2),
	}
}

func (d *Duel) addRepeat() {
	d.played++
}

func (d *Duel) addPair(first, second game.Result) {
	d.played++
	d.lastNew = d.played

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

func (d *Duel) canStop() bool {
	return d.decided() || d.gaveUp()
}

// decided reports whether there is a sequential test, and it has decided.
func (d *Duel) decided() bool {
	return d.test != nil && math.Abs(d.test.LLR(d.shares)) >= stats.SPRTBound
}

// gaveUp reports whether there is a sequential test, and no new pair is to be expected for it.
func (d *Duel) gaveUp() bool {
	patience := repeatsToGiveUp
	if d.seenRandom() {
		patience = repeatsToGiveUpIfRandom
	}
	return d.test != nil && d.played-d.lastNew >= max(d.maps, patience)
}

// seenRandom reports whether the bots have played some map in a second way.
func (d *Duel) seenRandom() bool {
	return d.lastNew > d.maps
}

func (d *Duel) hasRepeats() bool {
	return d.played > d.shares.N
}

// repeatsLine takes the word for a set, such as "pair".
func repeatsLine(different, played int, word string) string {
	return fmt.Sprintf("%s among %d: the others repeat them move for move, so no mean or interval counts them.",
		sprites.Count(different, "different "+word), played)
}

// Verdict says in plain words which bot is better, and how sure that is.
func (d *Duel) Verdict() string {
	if d.shares.N == 0 {
		return "Verdict: none from one game; play pairs, as with --games 100."
	}
	var lines []string
	if d.hasRepeats() {
		lines = append(lines, repeatsLine(d.shares.N, d.played, "pair"))
	}
	lines = append(lines, fmt.Sprintf("%s against %s, %s: %d won, %d drawn, %d lost.",
		d.names[0], d.names[1], sprites.Count(d.shares.N, "pair"), d.wins, d.draws, d.losses))
	if d.alone {
		lines = append(lines,
			fmt.Sprintf("Difference in score on the same seed: %+.1f %s.", d.lead.Value, d.lead.PlusMinus()))
	} else {
		lines = append(lines, d.scoreLine())
	}
	if d.summed {
		lines = append(lines, fmt.Sprintf("In points summed over a pair: %+.1f %s, and ahead in %s of the pairs.",
			d.lead.Value, d.lead.PlusMinus(), stats.Percent(d.ahead.Value, float64(d.ahead.N))))
	}
	if d.test != nil {
		lines = append(lines, d.testLine())
	}
	if d.decided() {
		lines = append(lines, "The test chose when to stop, so the intervals above are optimistic.")
	}
	if d.gaveUp() {
		lines = append(lines, fmt.Sprintf("Stopped, as the last %d pairs were all repeats.", d.played-d.lastNew))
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
	if d.shares.N == 1 && d.hasRepeats() {
		return "none, as every pair went just the same; vary the games with --map."
	}
	better, worse := d.compare()
	switch {
	case better:
		return fmt.Sprintf("%s is better than %s.", d.names[0], d.names[1])
	case worse:
		return fmt.Sprintf("%s is better than %s.", d.names[1], d.names[0])
	case d.decided() && d.test.LLR(d.shares) > 0:
		return fmt.Sprintf("%s is above %+g Elo against %s.", d.names[0], d.test.Elo0, d.names[1])
	case d.decided():
		return fmt.Sprintf("%s is below %+g Elo against %s.", d.names[0], d.test.Elo1, d.names[1])
	case d.hasRepeats() && !d.seenRandom():
		return "too close to call; more maps would narrow the interval, but more games only repeat these."
	default:
		return "too close to call; more games would narrow the interval."
	}
}

// compare reports whether the whole 95% interval lies on one side of an even result.
func (d *Duel) compare() (better, worse bool) {
	if d.decided() {
		return d.compareAfterTest()
	}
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

// compareAfterTest does not go by the interval. A test stops just when the results lean one way, so that would give
// equal bots a winner too often.
func (d *Duel) compareAfterTest() (better, worse bool) {
	farAbove, farBelow := d.shares.FarFromEven()
	if d.test.LLR(d.shares) > 0 {
		return farAbove || d.test.Elo0 >= 0, farBelow
	}
	return farAbove, farBelow || d.test.Elo1 <= 0
}
