package match

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/stats"
)

// Summary sums up a match. A set that repeats an earlier one never narrows an interval.
// All that it keeps of a set is one hash.
type Summary struct {
	match   Match
	games   int
	players []*playerSummary
	// duel is nil unless there are two players.
	duel *Duel

	sets repeats.Counter
	// set has the games so far of the set with the number setNumber.
	set       []repeats.Game
	setNumber int
}

type playerSummary struct {
	name    string
	slowest time.Duration
	faults  int
	causes  faults.Tally

	// all has every set, and different only those that repeat no other.
	all, different setCounts
}

// setCounts add up some sets of one player.
type setCounts struct {
	totals totals
	// These have one sample for each whole set, because games that share a seed are not independent.
	scores, firsts stats.Mean
}

func (c *setCounts) addWholeSet(set []repeats.Game, name string) {
	var inSet totals
	inSet.add(set, name)
	c.scores.Add(float64(inSet.score) / float64(inSet.games))
	c.firsts.Add(inSet.firsts / float64(inSet.games))
	c.totals.add(set, name)
}

// totals add up some games of one player.
type totals struct {
	games, score int
	// firsts counts first places. One that is shared counts in part.
	firsts float64
}

func (t *totals) add(games []repeats.Game, name string) {
	for _, g := range games {
		for i, player := range g.Players {
			if player.Name == name {
				t.games++
				t.score += player.Score
				t.firsts += g.PlacePoints(i, 1)
			}
		}
	}
}

// NewSummary returns the summary of a match that has not begun. The test is for two players, and may be nil.
func NewSummary(m Match, test *stats.SPRT) *Summary {
	s := &Summary{match: m}
	if len(m.Entrants) == 2 {
		s.duel = newDuel(m, test)
	}
	return s
}

// Add takes game n, counted from 0. The games come in order, but an interrupted match may leave some out.
func (s *Summary) Add(n int, record *game.Record) error {
	fingerprint, err := repeats.FingerprintOf(s.match.Series.Game, record)
	if err != nil {
		return err
	}
	for _, player := range record.Players {
		p := s.player(player.Name)
		p.slowest = max(p.slowest, Slowest(record, player.Seat))
		p.faults += player.Faults
		p.causes.Merge(faults.Of(record, player.Seat))
	}
	s.addGame(n, repeats.Game{Result: record.Result(), Fingerprint: fingerprint})
	return nil
}

func (s *Summary) addGame(n int, g repeats.Game) {
	s.games++
	if number := n / s.setSize(); number != s.setNumber {
		s.dropUnfinishedSet()
		s.setNumber = number
	}
	s.set = append(s.set, g)
	if len(s.set) == s.setSize() {
		s.finishSet()
	}
}

// setSize has a game for each seat. Two bots that play alone have one game each.
func (s *Summary) setSize() int {
	return len(s.match.Entrants)
}

func (s *Summary) finishSet() {
	isNew := s.sets.Add(s.set)
	if s.duel != nil {
		s.duel.addPair(s.set[0].Result, s.set[1].Result, isNew)
	}
	for _, p := range s.players {
		p.all.addWholeSet(s.set, p.name)
		if isNew {
			p.different.addWholeSet(s.set, p.name)
		}
	}
	s.set = s.set[:0]
}

// dropUnfinishedSet adds the games of a set that is not whole to the means, but to no interval.
func (s *Summary) dropUnfinishedSet() {
	for _, p := range s.players {
		p.all.totals.add(s.set, p.name)
		p.different.totals.add(s.set, p.name)
	}
	s.set = s.set[:0]
}

// seenRandom reports whether a new set has come after the first round of the maps.
func (s *Summary) seenRandom() bool {
	return s.sets.LastNew > max(1, len(s.match.Series.Maps))
}

// evidenceOf treats repeats as Duel.update does, and for the same reason.
func (s *Summary) evidenceOf(p *playerSummary) setCounts {
	if !s.seenRandom() {
		return p.different
	}
	return setCounts{
		totals: p.all.totals,
		scores: p.all.scores.Worth(s.sets.Different),
		firsts: p.all.firsts.Worth(s.sets.Different),
	}
}

func (s *Summary) player(name string) *playerSummary {
	for _, p := range s.players {
		if p.name == name {
			return p
		}
	}
	p := &playerSummary{name: name}
	s.players = append(s.players, p)
	return p
}

// Games returns the number of games that were added.
func (s *Summary) Games() int {
	return s.games
}

// CanStop reports whether there is a sequential test, and more games would be of no use to it.
func (s *Summary) CanStop() bool {
	return s.duel != nil && s.duel.canStop()
}

// Print writes a table of the players, each one's faults with their causes, and a verdict if there are two.
func (s *Summary) Print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	s.printRow(table, "player", "mean score (95%)", "first (95%)", "slowest decision", "faults")
	for _, p := range s.players {
		evidence := s.evidenceOf(p)
		counted := evidence.totals
		counted.add(s.set, p.name)
		games := float64(counted.games)
		mean := fmt.Sprintf("%.1f %s", float64(counted.score)/games, evidence.scores.PlusMinus())
		first := stats.Percent(counted.firsts/games, stats.Trials(evidence.firsts, s.setSize()))
		s.printRow(table, p.name, mean, first, Milliseconds(p.slowest), strconv.Itoa(p.faults))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, p := range s.players {
		p.causes.Print(out, p.name)
	}
	if s.duel != nil {
		fmt.Fprintf(out, "\n%s\n", s.duel.Verdict())
	} else if s.sets.Repeated() > 0 {
		fmt.Fprintf(out, "\n%s\n", repeatsLine(s.sets.Different, s.sets.Played, "set", s.seenRandom()))
	}
	return nil
}

func (s *Summary) printRow(table io.Writer, name, mean, first, slowest, faultCount string) {
	cells := []string{name, mean}
	// Whoever plays alone is always first.
	if len(s.match.Entrants) > 1 && !s.match.alone() {
		cells = append(cells, first)
	}
	cells = append(cells, slowest, faultCount)
	fmt.Fprintln(table, strings.Join(cells, "\t"))
}

// Slowest returns the time of a seat's longest decision.
func Slowest(record *game.Record, seat int) time.Duration {
	var slowest, took time.Duration
	for n := range record.Decisions {
		d := &record.Decisions[n]
		if d.Seat != seat {
			continue
		}
		// A silence goes on from the decision before it.
		if !d.Silent {
			took = 0
		}
		took += d.Took
		slowest = max(slowest, took)
	}
	return slowest
}

// Milliseconds writes a thinking time, such as "0.25 ms".
func Milliseconds(d time.Duration) string {
	return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
}
