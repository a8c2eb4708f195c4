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
// Everything in it is counted from the first bot's side.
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

	// all has every pair, and different only those that repeat no other. update makes the evidence from those.
	all, different pairCounts
	evidence       pairCounts
}

// pairCounts add up some pairs.
type pairCounts struct {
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

func (d *Duel) addPair(first, second game.Result, isNew bool) {
	d.played++
	d.all.add(first, second, d.alone)
	if isNew {
		d.lastNew = d.played
		d.different.add(first, second, d.alone)
	}
	d.update()
}

// update leaves the repeats of deterministic bots out. For random bots that would mislead: all their forfeits may
// look alike, and all their wins differ. So there every pair has its say, but together they are only worth as much
// as the different ones.
func (d *Duel) update() {
	if !d.seenRandom() {
		d.evidence = d.different
		return
	}
	worth := d.different.shares.N
	d.evidence = d.all
	d.evidence.shares.Mean = d.all.shares.Worth(worth)
	d.evidence.lead = d.all.lead.Worth(worth)
	d.evidence.ahead = d.all.ahead.Worth(worth)
}

func (c *pairCounts) add(first, second game.Result, alone bool) {
	var lead int
	if alone {
		lead = first.Players[0].Score - second.Players[0].Score
		c.countGame(shareOfLead(lead))
		c.shares.Add(shareOfLead(lead))
	} else {
		lead = leadIn(first) + leadIn(second)
		firstShare := first.PlacePoints(0, 1)
		secondShare := second.PlacePoints(0, 1)
		c.countGame(firstShare)
		c.countGame(secondShare)
		c.shares.Add((firstShare + secondShare) / 2)
	}
	c.lead.Add(float64(lead))
	c.ahead.Add(shareOfLead(lead))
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

func (c *pairCounts) countGame(share float64) {
	switch share {
	case 1:
		c.wins++
	case 0:
		c.losses++
	default:
		c.draws++
	}
}

func (d *Duel) canStop() bool {
	return d.decided() || d.gaveUp()
}

// decided reports whether there is a sequential test, and it has decided.
func (d *Duel) decided() bool {
	return d.test != nil && math.Abs(d.test.LLR(d.evidence.shares)) >= stats.SPRTBound
}

// gaveUp reports whether there is a sequential test, and no new pair is to be expected for it.
func (d *Duel) gaveUp() bool {
	patience := repeatsToGiveUp
	if d.seenRandom() {
		patience = repeatsToGiveUpIfRandom
	}
	return d.test != nil && d.played-d.lastNew >= max(d.maps, patience)
}

// seenRandom reports whether the bots have played some map in a second way: after one round of the maps,
// deterministic bots could only repeat themselves.
func (d *Duel) seenRandom() bool {
	return d.lastNew > d.maps
}

func (d *Duel) hasRepeats() bool {
	return d.played > d.evidence.shares.N
}

// repeatsLine takes the word for a set, such as "pair". random says whether some map was played in two ways.
func repeatsLine(different, played int, word string, random bool) string {
	effect := "no mean or interval counts them"
	if random {
		effect = "they count in the means, but narrow no interval"
	}
	return fmt.Sprintf("%s among %d: the others repeat them move for move, so %s.",
		sprites.Count(different, "different "+word), played, effect)
}

// Verdict says in plain words which bot is better, and how sure that is.
func (d *Duel) Verdict() string {
	if d.evidence.shares.N == 0 {
		return "Verdict: none from one game; play pairs, as with --games 100."
	}
	e := d.evidence
	var lines []string
	if d.hasRepeats() {
		lines = append(lines, repeatsLine(e.shares.N, d.played, "pair", d.seenRandom()))
	}
	pairs := e.shares.N
	if d.seenRandom() {
		pairs = d.played
	}
	lines = append(lines, fmt.Sprintf("%s against %s, %s: %d won, %d drawn, %d lost.",
		d.names[0], d.names[1], sprites.Count(pairs, "pair"), e.wins, e.draws, e.losses))
	if d.alone {
		lines = append(lines,
			fmt.Sprintf("Difference in score on the same seed: %+.1f %s.", e.lead.Value, e.lead.PlusMinus()))
	} else {
		lines = append(lines, d.scoreLine())
	}
	if d.summed {
		lines = append(lines, fmt.Sprintf("In points summed over a pair: %+.1f %s, and ahead in %s of the pairs.",
			e.lead.Value, e.lead.PlusMinus(), stats.Percent(e.ahead.Value, float64(e.ahead.N))))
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
	share := d.evidence.shares.Value
	low, high := d.evidence.shares.Interval()
	return fmt.Sprintf("Score %.1f%% (95%%: %.1f to %.1f); Elo %s (%s to %s).",
		100*share, 100*low, 100*high, stats.EloText(share), stats.EloText(low), stats.EloText(high))
}

func (d *Duel) testLine() string {
	ratio := d.test.LLR(d.evidence.shares)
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
	if d.evidence.shares.N == 1 && d.hasRepeats() {
		return "none, as every pair went just the same; vary the games with --map."
	}
	better, worse := d.compare()
	switch {
	case better:
		return fmt.Sprintf("%s is better than %s.", d.names[0], d.names[1])
	case worse:
		return fmt.Sprintf("%s is better than %s.", d.names[1], d.names[0])
	case d.decided() && d.test.LLR(d.evidence.shares) > 0:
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
	lead := d.evidence.lead
	// A lead that is the same on every seed has no margin, and is judged by how often it came.
	if margin, known := lead.Margin(); d.alone && known {
		return lead.Value > margin, lead.Value < -margin
	}
	low, high := d.evidence.shares.Interval()
	return low > 0.5, high < 0.5
}

// compareAfterTest does not go by the interval. A test stops just when the results lean one way, so that would give
// equal bots a winner too often.
func (d *Duel) compareAfterTest() (better, worse bool) {
	farAbove, farBelow := d.evidence.shares.FarFromEven()
	if d.test.LLR(d.evidence.shares) > 0 {
		provedAboveEven := d.test.Elo0 >= 0
		return provedAboveEven || farAbove, farBelow
	}
	provedBelowEven := d.test.Elo1 <= 0
	return farAbove, provedBelowEven || farBelow
}
