package report

import (
	"errors"
	"fmt"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/repeats"
)

// fittedRatings has the ratings, or the reason why there are none.
type fittedRatings struct {
	rating.Ratings
	err error
}

func (t *Table) checkCanRate(seats int) error {
	switch {
	case seats == 1:
		return errors.New("the entrants play alone. All get the same seeds, so their points can be compared directly")
	case seats > rating.MaxSeats:
		return fmt.Errorf("a game has more than %d players", rating.MaxSeats)
	case len(t.totals) > rating.MaxPlayers:
		return fmt.Errorf("there are more than %d entrants", rating.MaxPlayers)
	}
	return nil
}

func (t *Table) rateSet(set []repeats.Game, isNew bool) {
	t.fitted = nil
	if t.checkCanRate(len(set[0].Players)) != nil {
		return
	}
	games := make([][]rating.Place, len(set))
	for i, g := range set {
		for _, player := range g.Players {
			games[i] = append(games[i], rating.Place{Player: t.totalsOf(player.Name).number, Rank: player.Rank})
		}
	}
	if isNew {
		t.ratedGames.AddSet(games)
	} else {
		t.ratedGames.AddRepeat(games)
	}
}

// ratings works them out only after a change, as a ladder's page asks every second.
func (t *Table) ratings() *fittedRatings {
	if t.fitted != nil {
		return t.fitted
	}
	t.fitted = &fittedRatings{err: t.checkCanRate(t.plan.Seats)}
	if t.fitted.err == nil {
		t.fitted.Ratings, t.fitted.err = t.ratedGames.Fit(len(t.totals))
	}
	return t.fitted
}

// ratingOf returns nil for an entrant that has no rating.
func (t *Table) ratingOf(total *totals) *rating.Rating {
	if total.sets.N == 0 || t.ratings().err != nil {
		return nil
	}
	return &t.ratings().ByPlayer[total.number]
}

// Notes say what the intervals and ratings rest on, wherever that is not simply all the games.
func (t *Table) Notes() []string {
	var notes []string
	if warning := t.plan.SeatWarning(); warning != "" {
		notes = append(notes, warning)
	}
	if t.sets.Repeated() > 0 {
		notes = append(notes, fmt.Sprintf("Different sets of games: %d among %d. "+
			"The others repeat these move for move, so they earn points, but narrow no interval.",
			t.sets.Different, t.sets.Played))
	}
	if t.unchecked > 0 {
		notes = append(notes, fmt.Sprintf("Repeats are not known for %d of the games, "+
			"which an earlier botcade stored. If they repeat each other, the intervals are too narrow.", t.unchecked))
	}
	// On a ladder, some set is nearly always under way.
	if leftOver := t.played - t.sets.Played*t.setSize(); leftOver > 0 && !t.plan.Ladder {
		notes = append(notes, fmt.Sprintf("Intervals and ratings leave out %d of the games, "+
			"whose sets lack a game in some seat.", leftOver))
	}
	ratings := t.ratings()
	if ratings.err != nil {
		notes = append(notes, fmt.Sprintf("There are no ratings, because %v.", ratings.err))
	}
	if ratings.Groups > 1 {
		notes = append(notes, fmt.Sprintf("The entrants form %d groups that have not met. "+
			"Ratings compare only within a group.", ratings.Groups))
	}
	return notes
}
