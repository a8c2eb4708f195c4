package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/internal/store"
)

// Standing is one entrant's line in the standings.
type Standing struct {
	store.Entrant
	// Rank counts from 1. It is 0 for an entrant that failed or belongs to the house.
	Rank   int
	Points float64
	Games  int
	// Firsts counts first places. A place that is shared by two counts as a half.
	Firsts float64

	// Mean is the points a game. If HasInterval is set, Low and High are the ends of its 95% interval.
	Mean        stats.Mean
	HasInterval bool
	Low, High   float64

	Faults int
	Causes faults.Tally
	// Ahead has, for each rival that it has met, the share of games in which it finished ahead.
	Ahead map[string]*stats.Mean
}

// Place returns the rank as text, or says why there is none.
func (s Standing) Place() string {
	switch {
	case s.Failed != "":
		return "failed"
	case s.House:
		return "house"
	default:
		return strconv.Itoa(s.Rank)
	}
}

// PerGame returns the mean points and their interval as text.
func (s Standing) PerGame() string {
	switch {
	case s.Games == 0:
		return ""
	case s.HasInterval:
		return fmt.Sprintf("%.2f (%.2f to %.2f)", s.Mean.Value, s.Low, s.High)
	default:
		return fmt.Sprintf("%.2f %s", s.Mean.Value, s.Mean.PlusMinus())
	}
}

// Number returns points as text, with up to three decimals and no zeros at the end.
func Number(points float64) string {
	rounded := math.Round(points*1000) / 1000
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Table adds up a contest's results as they come.
type Table struct {
	game   *gamedef.Game
	plan   *store.Plan
	totals map[string]*Standing
}

// NewTable adds up the results so far. Entrants may still be added to the plan afterwards.
func NewTable(g *gamedef.Game, plan *store.Plan, results []store.Result) *Table {
	t := &Table{game: g, plan: plan, totals: map[string]*Standing{}}
	for i := range results {
		t.Add(&results[i])
	}
	return t
}

func (t *Table) totalsOf(name string) *Standing {
	if t.totals[name] == nil {
		t.totals[name] = &Standing{Ahead: map[string]*stats.Mean{}}
	}
	return t.totals[name]
}

// Add takes one more result.
func (t *Table) Add(result *store.Result) {
	for i, player := range result.Players {
		s := t.totalsOf(player.Name)
		points := t.game.Points(result.Result, i)
		s.Games++
		s.Points += points
		s.Mean.Add(points)
		s.Firsts += result.PlacePoints(i, 1)
		s.Faults += player.Faults
		if i < len(result.Causes) {
			s.Causes.Merge(result.Causes[i])
		}
		for _, rival := range result.Players {
			if rival.Name != player.Name {
				s.addMeeting(player, rival)
			}
		}
	}
}

func (s *Standing) addMeeting(player, rival game.PlayerResult) {
	if s.Ahead[rival.Name] == nil {
		s.Ahead[rival.Name] = &stats.Mean{}
	}
	ahead := s.Ahead[rival.Name]
	switch {
	case player.Rank < rival.Rank:
		ahead.Add(1)
	case player.Rank > rival.Rank:
		ahead.Add(0)
	default:
		ahead.Add(0.5)
	}
}

// Standings returns the ranked entrants from first to last, then the house's players, and then those that failed.
func (t *Table) Standings() []Standing {
	var ranked, house, failed []Standing
	for _, entrant := range t.plan.Entrants {
		s := *t.totalsOf(entrant.Name)
		s.Entrant = entrant
		t.setInterval(&s)
		switch {
		case s.Failed != "":
			failed = append(failed, s)
		case s.House:
			house = append(house, s)
		default:
			ranked = append(ranked, s)
		}
	}
	t.sortAndRank(ranked)
	return slices.Concat(ranked, house, failed)
}

func (t *Table) setInterval(s *Standing) {
	// Points by place have a known maximum, so their mean is a share of that. Scores have no maximum.
	if places := t.game.Places[t.plan.Seats]; places != nil {
		mostPoints := places[0]
		low, high := stats.Wilson(s.Mean.Value/mostPoints, float64(s.Games))
		s.Low = low * mostPoints
		s.High = high * mostPoints
		s.HasInterval = s.Games > 0
		return
	}
	if margin, known := s.Mean.Margin(); known {
		s.Low = max(0, s.Mean.Value-margin)
		s.High = s.Mean.Value + margin
		s.HasInterval = true
	}
}

// sortAndRank gives equal entrants the same rank, and skips the ranks that they cover: 1, 2, 2, 4.
func (t *Table) sortAndRank(standings []Standing) {
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Compare(t.rankingValue(b), t.rankingValue(a))
	})
	for i := range standings {
		if i > 0 && t.rankingValue(standings[i]) == t.rankingValue(standings[i-1]) {
			standings[i].Rank = standings[i-1].Rank
		} else {
			standings[i].Rank = i + 1
		}
	}
}

// rankingValue is higher for a better entrant. On a ladder the numbers of games differ, so total points would
// reward staying long, and the mean would reward one lucky game. The low end of the interval does neither.
func (t *Table) rankingValue(s Standing) float64 {
	if t.plan.Ladder {
		return s.Low
	}
	return s.Points
}
