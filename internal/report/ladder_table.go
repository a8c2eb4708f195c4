package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/store"
)

const (
	// provisionalSets is how many different sets a rank on a ladder needs, to be more than provisional.
	provisionalSets = 5
	// maxOldVersions is how many replaced versions are rated, as a fit's time grows with the cube of the players.
	maxOldVersions = 500
)

// versionKey tells the versions of a ladder's entrant apart. No name holds a line break.
func versionKey(name string, version int) string {
	if version <= 1 {
		return name
	}
	return fmt.Sprintf("%s\n%d", name, version)
}

// withVersionKeys returns a result in which each player's name is its versionKey.
func withVersionKeys(result *store.Result) game.Result {
	keyed := result.Result
	if result.Versions == nil {
		return keyed
	}
	keyed.Players = slices.Clone(result.Players)
	for i, player := range result.Players {
		keyed.Players[i].Name = versionKey(player.Name, result.VersionOf(i))
	}
	return keyed
}

// SetVersion says which of an entrant's versions is in the standings. The others still count as rivals.
func (t *Table) SetVersion(name string, version int) {
	if version > 1 {
		t.versions[name] = version
	}
}

// Form is what a ladder needs to know of an entrant's present version to find it a rival.
type Form struct {
	// Rating is nil if there is none yet.
	Rating *rating.Rating
	// Sets counts the different ones only.
	Games, Sets int
}

// FormOf is far quicker than Standings.
func (t *Table) FormOf(name string) Form {
	total := t.totalsOf(name)
	return Form{Rating: t.ratingOf(total), Games: total.games.N, Sets: total.sets.N}
}

func pairOf(a, b *totals) pair {
	return pair{first: int32(min(a.number, b.number)), second: int32(max(a.number, b.number))}
}

func (t *Table) countRepeats(g repeats.Game, isNew bool) {
	for i, player := range g.Players {
		for _, rival := range g.Players[:i] {
			key := pairOf(t.totalsAt(player.Name), t.totalsAt(rival.Name))
			if isNew {
				delete(t.repeatsInARow, key)
			} else {
				t.repeatsInARow[key]++
			}
		}
	}
}

// RepeatsInARow counts the sets that two entrants of a ladder have played together since their last new one.
func (t *Table) RepeatsInARow(name, rival string) int {
	return t.repeatsInARow[pairOf(t.totalsOf(name), t.totalsOf(rival))]
}

// CopyRatedGames returns a ladder's games in a form that can be fitted while the table takes more.
func (t *Table) CopyRatedGames() RatedGames {
	if err := t.checkCanRate(t.plan.Seats); err != nil {
		return RatedGames{err: err}
	}
	// A set that was cut short counts too. Otherwise a loss would be undone by whatever ended the set.
	short := rating.NewGames()
	var counter repeats.Counter
	for _, key := range slices.Sorted(maps.Keys(t.waiting)) {
		if set := t.waiting[key]; t.checkCanRate(len(set[0].Players)) == nil {
			t.addRatedSet(short, set, counter.Add(set))
		}
	}
	numbers := t.numbersToRate()
	return RatedGames{games: rating.Among(numbers, t.ratedGames, short), numbers: numbers}
}

// numbersToRate returns the present versions that have played, and those others that played most recently.
// They are in the order of their keys, so that the ratings do not depend on who was numbered first.
func (t *Table) numbersToRate() []int {
	isPresent := map[string]bool{}
	for _, entrant := range t.plan.Entrants {
		isPresent[versionKey(entrant.Name, entrant.Version)] = !entrant.Removed
	}
	var present, old []string
	for key, total := range t.totals {
		switch {
		case total.games.N == 0:
		case isPresent[key]:
			present = append(present, key)
		default:
			old = append(old, key)
		}
	}
	slices.SortFunc(old, func(a, b string) int {
		return cmp.Or(cmp.Compare(t.totals[b].lastGame, t.totals[a].lastGame), cmp.Compare(a, b))
	})
	keys := slices.Concat(present, old[:min(len(old), maxOldVersions)])
	slices.Sort(keys)
	numbers := make([]int, len(keys))
	for i, key := range keys {
		numbers[i] = t.totals[key].number
	}
	return numbers
}

// SetRatings gives the table ratings that were fitted from CopyRatedGames. From then on it fits none itself.
func (t *Table) SetRatings(ratings *Ratings) {
	t.fitted = ratings
	t.isFittedByCaller = true
}
