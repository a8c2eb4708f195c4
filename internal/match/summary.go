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
	"github.com/botcade/botcade/internal/stats"
)

// Summary sums up a match. It takes no more memory for a million games than for one.
type Summary struct {
	games, seats int
	players      []*playerSummary
}

type playerSummary struct {
	name         string
	games, total int
	// firsts counts first places. One that is shared counts in part.
	firsts  float64
	slowest time.Duration
	faults  int
	causes  faults.Tally

	// setMeans has one sample for each whole set, because games that share a seed are not independent.
	setMeans stats.Mean
	set      setSoFar
}

// setSoFar is a player's games in the set that is being played.
type setSoFar struct {
	seed         int64
	games, total int
}

// Add takes the next game.
func (s *Summary) Add(record *game.Record) {
	s.games++
	s.seats = len(record.Players)
	result := record.Result()
	for i, player := range record.Players {
		p := s.player(player.Name)
		p.games++
		p.total += player.Score
		p.firsts += result.PlacePoints(i, 1)
		p.slowest = max(p.slowest, Slowest(record, player.Seat))
		p.faults += player.Faults
		p.causes.Merge(faults.Of(record, player.Seat))
		p.addToSet(record.Setup, player.Score)
	}
}

func (p *playerSummary) addToSet(setup game.Setup, score int) {
	if p.set.seed != setup.Seed {
		p.set = setSoFar{seed: setup.Seed}
	}
	p.set.games++
	p.set.total += score
	if p.set.games == setup.Seats {
		p.setMeans.Add(float64(p.set.total) / float64(p.set.games))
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

// Print writes a table of the players, and then each one's faults with their causes.
func (s *Summary) Print(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	s.printRow(table, "player", "mean score (95%)", "first (95%)", "slowest decision", "faults")
	for _, p := range s.players {
		games := float64(p.games)
		mean := fmt.Sprintf("%.1f %s", float64(p.total)/games, p.setMeans.PlusMinus())
		first := stats.Percent(p.firsts/games, p.games)
		s.printRow(table, p.name, mean, first, Milliseconds(p.slowest), strconv.Itoa(p.faults))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, p := range s.players {
		p.causes.Print(out, p.name)
	}
	return nil
}

func (s *Summary) printRow(table io.Writer, name, mean, first, slowest, faultCount string) {
	cells := []string{name, mean}
	// Whoever plays alone is always first.
	if s.seats > 1 {
		cells = append(cells, first)
	}
	cells = append(cells, slowest, faultCount)
	fmt.Fprintln(table, strings.Join(cells, "\t"))
}

// Slowest returns the time of a seat's longest decision.
func Slowest(record *game.Record, seat int) time.Duration {
	var slowest time.Duration
	for n := range record.Decisions {
		d := &record.Decisions[n]
		if d.Seat == seat {
			slowest = max(slowest, d.Took)
		}
	}
	return slowest
}

// Milliseconds writes a thinking time, such as "0.25 ms".
func Milliseconds(d time.Duration) string {
	return fmt.Sprintf("%.2f ms", d.Seconds()*1000)
}
