package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/rating"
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
	Mean        float64
	HasInterval bool
	Low, High   float64
	// Rating is nil if there is none.
	Rating *rating.Rating
	// Provisional is set on a ladder if too few different games bear out the rank.
	Provisional bool

	Faults int
	Causes faults.Tally
	// RoundsCells are the further columns of a Swiss or a knockout.
	RoundsCells []RoundsCell

	// sets has the points a game of each different set.
	sets stats.Mean
	// rankingValue is higher for a better entrant.
	rankingValue float64
}

// Place returns the rank as text, or says why there is none.
func (s Standing) Place() string {
	switch {
	case s.Failed != "":
		return "failed"
	case s.House:
		return "house"
	case s.Rank == 0:
		return "none"
	case s.Provisional:
		return strconv.Itoa(s.Rank) + "?"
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
		return fmt.Sprintf("%.2f (%.2f to %.2f)", s.Mean, s.Low, s.High)
	default:
		return fmt.Sprintf("%.2f %s", s.Mean, s.sets.PlusMinus())
	}
}

// AnyRated reports whether the standings need a column for ratings.
func AnyRated(standings []Standing) bool {
	return slices.ContainsFunc(standings, func(s Standing) bool { return s.Rating != nil })
}

// Number returns points as text, with up to three decimals and no zeros at the end.
func Number(points float64) string {
	rounded := math.Round(points*1000) / 1000
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Standings returns the ranked entrants from first to last, then the house's players, and then those that failed.
func (t *Table) Standings() []Standing {
	var ranked, house, failed []Standing
	for _, entrant := range t.plan.Entrants {
		if entrant.Hidden || entrant.Removed {
			continue
		}
		s := t.standingOf(entrant)
		switch {
		case s.Failed != "":
			failed = append(failed, s)
		case s.House:
			house = append(house, s)
		default:
			ranked = append(ranked, s)
		}
	}
	sortAndRank(ranked)
	if t.plan.Ladder {
		slices.SortStableFunc(house, compareStandings)
	}
	all := slices.Concat(ranked, house, failed)
	if t.rounds != nil {
		rankByRounds(all, t.rounds)
	}
	return all
}

func (t *Table) standingOf(entrant store.Entrant) Standing {
	total := t.totalsOf(entrant.Name)
	games := total.games.Mean(t.unit())
	s := Standing{
		Entrant: entrant,
		Points:  total.games.Sum(t.unit()),
		Games:   games.N,
		Firsts:  float64(total.firsts) / partsOfPoint,
		Mean:    games.Value,
		Rating:  t.ratingOf(total),
		Faults:  total.faults,
		Causes:  slices.Clone(total.causes),
		sets:    total.sets.Mean(t.unit() * float64(t.setSize())),
	}
	// With repeats, the mean of all games differs from that of the different sets. The interval reaches round both.
	lowOfSets, highOfSets, known := t.interval(s.sets.Value, total.sets)
	lowOfAll, highOfAll, _ := t.interval(s.Mean, total.sets)
	s.Low = min(lowOfSets, lowOfAll)
	s.High = max(highOfSets, highOfAll)
	s.HasInterval = known

	s.rankingValue = s.Points
	if t.plan.Ladder {
		// On a ladder each has met other rivals, so points would reward beating a weak one again and again.
		s.rankingValue = math.Inf(-1)
		if s.Rating != nil {
			s.rankingValue = float64(s.Rating.Elo)
		}
		s.Provisional = total.sets.N < provisionalSets
	}
	return s
}

// interval returns the 95% interval round some mean points a game. The samples, one for each set, decide its width.
func (t *Table) interval(mean float64, samples stats.Sums) (low, high float64, known bool) {
	gamesInSample := t.setSize()
	unit := t.unit() * float64(gamesInSample)
	// Points by place have a known maximum, so their mean is a share of that. Scores have no maximum.
	if places := t.game.Places[t.plan.Seats]; places != nil {
		mostPoints := places[0]
		shares := samples.Mean(unit * mostPoints)
		low, high = stats.Wilson(mean/mostPoints, stats.Trials(shares, gamesInSample))
		return low * mostPoints, high * mostPoints, samples.N > 0
	}
	margin, known := samples.Mean(unit).Margin()
	if !known {
		return 0, 0, false
	}
	return max(0, mean-margin), mean + margin, true
}

// compareStandings puts the better entrant first.
func compareStandings(a, b Standing) int {
	return cmp.Compare(b.rankingValue, a.rankingValue)
}

// sortAndRank gives equal entrants the same rank, and skips the ranks that they cover: 1, 2, 2, 4.
func sortAndRank(standings []Standing) {
	slices.SortStableFunc(standings, compareStandings)
	for i := range standings {
		if i > 0 && compareStandings(standings[i], standings[i-1]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		} else {
			standings[i].Rank = i + 1
		}
	}
}
