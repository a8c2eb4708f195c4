package contest

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/stats"
)

// Summary sums up a match in constant memory.
type Summary struct {
	games, seats int
	players      []*playerSummary
}

type playerSummary struct {
	name         string
	games, total int
	// bySet has one sample for each set: games that share a seed are not independent.
	bySet    stats.Mean
	setTotal int
	firsts   float64
	slowest  time.Duration
	faults   int
	causes   FaultTally
}

// Add takes the next game.
func (s *Summary) Add(r *game.Record) {
	s.games, s.seats = s.games+1, len(r.Players)
	result := r.Result()
	for i, player := range r.Players {
		p := s.player(player.Name)
		p.games++
		p.total += player.Score
		p.setTotal += player.Score
		p.firsts += result.PlacePoints(i, 1)
		if p.games%s.seats == 0 {
			p.bySet.Add(float64(p.setTotal) / float64(s.seats))
			p.setTotal = 0
		}
		p.slowest = max(p.slowest, Slowest(r, player.Seat))
		p.faults += player.Faults
		p.causes.Merge(TallyFaults(r, player.Seat))
	}
}

func (s *Summary) player(name string) *playerSummary {
	for _, p := range s.players {
		if p.name == name {
			return p
		}
	}
	s.players = append(s.players, &playerSummary{name: name})
	return s.players[len(s.players)-1]
}

// Games is the number of games added.
func (s *Summary) Games() int { return s.games }

// Print writes the table, and each player's faults with their causes.
func (s *Summary) Print(out io.Writer) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	header := []string{"player", "mean score (95%)", "first (95%)", "slowest decision", "faults"}
	row := func(cells []string) {
		if s.seats == 1 {
			cells = slices.Delete(cells, 2, 3)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	row(header)
	for _, p := range s.players {
		row([]string{
			p.name,
			fmt.Sprintf("%.1f %s", float64(p.total)/float64(p.games), p.bySet.PlusMinus()),
			stats.Percent(p.firsts/float64(p.games), p.games),
			fmt.Sprintf("%.2f ms", p.slowest.Seconds()*1000),
			fmt.Sprint(p.faults),
		})
	}
	_ = table.Flush()
	for _, p := range s.players {
		p.causes.Print(out, p.name)
	}
}

// Slowest returns a seat's longest decision.
func Slowest(r *game.Record, seat int) time.Duration {
	var slowest time.Duration
	for n := range r.Decisions {
		if d := &r.Decisions[n]; d.Seat == seat {
			slowest = max(slowest, d.Took)
		}
	}
	return slowest
}
