// Package report turns a contest's results into standings, a CSV file and one HTML page.
package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/internal/store"
)

// Standing is one entrant's line.
type Standing struct {
	store.Entrant
	// Rank is 0 for one who failed or belongs to the house.
	Rank          int
	Points        float64
	Games, Faults int
	// Firsts counts first places, shared ones in part.
	Firsts float64
	// Low and High bound the mean points a game at 95%, if Bounded.
	Mean      stats.Mean
	Low, High float64
	Bounded   bool
	Causes    faults.Tally
	// Ahead holds its share of finishing before each rival that it has met.
	Ahead map[string]*stats.Mean
}

// Table sums up results as they come.
type Table struct {
	game   *gamedef.Game
	plan   *store.Plan
	byName map[string]*Standing
}

// NewTable sums up some results.
func NewTable(g *gamedef.Game, plan *store.Plan, entries []store.Result) *Table {
	t := &Table{g, plan, map[string]*Standing{}}
	for i := range entries {
		t.Add(&entries[i])
	}
	return t
}

func (t *Table) of(name string) *Standing {
	if t.byName[name] == nil {
		t.byName[name] = &Standing{Ahead: map[string]*stats.Mean{}}
	}
	return t.byName[name]
}

// Add takes one more result.
func (t *Table) Add(e *store.Result) {
	for i, p := range e.Players {
		s, points := t.of(p.Name), t.game.Points(e.Result, i)
		s.Games, s.Points, s.Faults, s.Firsts = s.Games+1, s.Points+points, s.Faults+p.Faults, s.Firsts+e.PlacePoints(i, 1)
		s.Mean.Add(points)
		if i < len(e.Causes) {
			s.Causes.Merge(e.Causes[i])
		}
		for _, rival := range e.Players {
			if rival.Name == p.Name {
				continue
			}
			if s.Ahead[rival.Name] == nil {
				s.Ahead[rival.Name] = &stats.Mean{}
			}
			s.Ahead[rival.Name].Add(float64(1+cmp.Compare(rival.Rank, p.Rank)) / 2)
		}
	}
}

// Standings returns the ranked entrants from first to last, and then the others.
func (t *Table) Standings() []Standing {
	var all []Standing
	for _, entrant := range t.plan.Entrants {
		s := *t.of(entrant.Name)
		s.Entrant = entrant
		if places := t.game.Places[t.plan.Seats]; places != nil {
			low, high := stats.Wilson(s.Mean.Value/places[0], float64(s.Games))
			s.Low, s.High, s.Bounded = low*places[0], high*places[0], s.Games > 0
		} else if margin, ok := s.Mean.Margin(); ok {
			s.Low, s.High, s.Bounded = max(0, s.Mean.Value-margin), s.Mean.Value+margin, true
		}
		all = append(all, s)
	}
	merit := func(s Standing) float64 {
		switch {
		case s.Failed != "":
			return -2
		case s.House:
			return -1
		case t.plan.Ladder:
			// Numbers of games differ, so a ladder ranks by what the mean surely is.
			return s.Low
		}
		return s.Points
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return cmp.Compare(merit(b), merit(a)) })
	for i := range all {
		if merit(all[i]) >= 0 {
			all[i].Rank = 1 + slices.IndexFunc(all, func(s Standing) bool { return merit(s) == merit(all[i]) })
		}
	}
	return all
}

// Place words the rank, or why there is none.
func (s Standing) Place() string {
	switch {
	case s.Failed != "":
		return "failed"
	case s.House:
		return "house"
	}
	return strconv.Itoa(s.Rank)
}

// PerGame words the mean points with their interval.
func (s Standing) PerGame() string {
	switch {
	case s.Games == 0:
		return ""
	case !s.Bounded:
		return fmt.Sprintf("%.2f %s", s.Mean.Value, s.Mean.PlusMinus())
	}
	return fmt.Sprintf("%.2f (%.2f to %.2f)", s.Mean.Value, s.Low, s.High)
}

// Number spells points with no more digits than they need.
func Number(points float64) string {
	return strconv.FormatFloat(math.Round(points*1000)/1000, 'f', -1, 64)
}
