package report

import (
	"errors"
	"fmt"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/repeats"
)

// Ratings are those of a table's players, or the reason why there are none.
type Ratings struct {
	byNumber map[int]rating.Rating
	// groups counts the groups of players that have not met.
	groups int
	err    error
}

// RatedGames is all that is needed to fit a table's ratings.
type RatedGames struct {
	games *rating.Games
	// numbers has the table's number for each of the games' players.
	numbers []int
	err     error
}

// Fit is slow for many players: its time grows with the cube of their number.
func (r RatedGames) Fit() *Ratings {
	if r.err != nil {
		return &Ratings{err: r.err}
	}
	fitted, err := r.games.Fit(len(r.numbers))
	ratings := &Ratings{byNumber: map[int]rating.Rating{}, groups: fitted.Groups, err: err}
	for i, each := range fitted.ByPlayer {
		ratings.byNumber[r.numbers[i]] = each
	}
	return ratings
}

func (t *Table) checkCanRate(seats int) error {
	mostPlayers := rating.MaxPlayers
	if t.plan.Ladder {
		mostPlayers = rating.MaxNumbers // Not all of its old versions are fitted.
	}
	switch {
	case seats == 1:
		return errors.New("the entrants play alone. All get the same seeds, so their points can be compared directly")
	case seats > rating.MaxSeats:
		return fmt.Errorf("a game has more than %d players", rating.MaxSeats)
	case len(t.totals) > mostPlayers:
		return fmt.Errorf("there are more than %d entrants", mostPlayers)
	}
	return nil
}

func (t *Table) rateSet(set []repeats.Game, isNew bool) {
	if t.checkCanRate(len(set[0].Players)) == nil {
		t.addRatedSet(t.ratedGames, set, isNew)
	}
}

func (t *Table) addRatedSet(rated *rating.Games, set []repeats.Game, isNew bool) {
	games := make([][]rating.Place, len(set))
	for i, g := range set {
		for _, player := range g.Players {
			games[i] = append(games[i], rating.Place{Player: t.totalsAt(player.Name).number, Rank: player.Rank})
		}
	}
	if isNew {
		rated.AddSet(games)
	} else {
		rated.AddRepeat(games)
	}
}

// ratings works them out only after a change.
func (t *Table) ratings() *Ratings {
	if t.fitted != nil {
		return t.fitted
	}
	if t.plan.Ladder {
		t.fitted = t.CopyRatedGames().Fit()
		return t.fitted
	}
	all := RatedGames{games: t.ratedGames, err: t.checkCanRate(t.plan.Seats)}
	for number := range len(t.totals) {
		all.numbers = append(all.numbers, number)
	}
	t.fitted = all.Fit()
	return t.fitted
}

// ratingOf returns nil for an entrant that has no rating.
func (t *Table) ratingOf(total *totals) *rating.Rating {
	if total.sets.N == 0 && !t.plan.Ladder {
		return nil
	}
	if found, isRated := t.ratings().byNumber[total.number]; isRated {
		return &found
	}
	return nil
}

// Notes say what the intervals and ratings rest on, wherever that is not simply all the games.
func (t *Table) Notes() []string {
	notes := roundsNotes(t.rounds)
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
	if t.plan.Ladder {
		notes = append(notes, fmt.Sprintf("The rating decides the rank. "+
			"A rank with a question mark is provisional: it rests on fewer than %d different sets of games.",
			provisionalSets))
	}
	ratings := t.ratings()
	if ratings.err != nil {
		notes = append(notes, fmt.Sprintf("There are no ratings, because %v.", ratings.err))
	}
	if ratings.groups > 1 {
		notes = append(notes, fmt.Sprintf("The entrants form %d groups that have not met. "+
			"Ratings compare only within a group.", ratings.groups))
	}
	return notes
}
