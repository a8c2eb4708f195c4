package tournament

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/rounds"
	"github.com/botcade/botcade/internal/store"
)

// entrantList is everyone in a tournament.
type entrantList struct {
	// all includes those that failed to build.
	all []store.Entrant
	// playing starts with those that compete for a rank, and ranked counts them. The house's players follow.
	playing []*referee.Entrant
	ranked  int
	skipped []store.Skipped
	// earlier is the plan that is being resumed. It is empty for a new tournament.
	earlier store.Plan
}

// buildEntrants builds every player, and chooses the number of seats if the user did not. earlier may be nil.
// out is the folder of the results.
func (t *Tournament) buildEntrants(ctx context.Context, earlier *store.Plan, out string) (*entrantList, error) {
	candidates, err := t.findCandidates(out)
	if err != nil {
		return nil, err
	}
	list := &entrantList{}
	if earlier != nil {
		list.earlier = *earlier
	}
	for _, c := range candidates {
		if err := t.addCompetitor(ctx, list, c); err != nil {
			return nil, err
		}
	}
	if t.Top > 0 {
		t.keepTop(list)
	}
	list.ranked = len(list.playing)

	if t.Seats == 0 {
		t.Seats = t.defaultSeats(len(list.all))
	}
	if list.ranked < t.fewestEntrants() && t.Top > 0 {
		return nil, fmt.Errorf("only %d of the seeding can play, which is too few for a contest; "+
			"give the entries under the names that they had there", list.ranked)
	}
	if list.ranked < t.fewestEntrants() {
		return nil, fmt.Errorf("only %d of the entrants can play, which is too few for a contest; "+
			"if a ZIP holds the whole class, unpack it first", list.ranked)
	}
	for _, arg := range t.housePlayers(list.ranked) {
		name, spec := entry.SplitPlayer(arg)
		entrant, err := t.resolve(ctx, list.freeName(name), spec)
		if err != nil {
			return nil, err
		}
		list.add(entrant, true)
	}
	return list, nil
}

func (t *Tournament) defaultSeats(candidates int) int {
	g := t.Series.Game
	if candidates >= g.MostSeats() || len(t.Against) > 0 || t.Format != "" {
		return g.MostSeats()
	}
	return g.FewestSeats()
}

func (t *Tournament) fewestEntrants() int {
	if t.Seats == 1 || len(t.Against) > 0 {
		return 1
	}
	return 2
}

// housePlayers returns a gauntlet's opponents, or else as many weak bots as it takes to fill one table.
func (t *Tournament) housePlayers(ranked int) []string {
	if len(t.Against) > 0 {
		return t.Against
	}
	emptySeats := max(0, t.Seats-ranked)
	if t.Format != "" {
		emptySeats = rounds.NewShape(t.Format, ranked, t.Seats).Fillers()
	}
	return slices.Repeat([]string{t.Series.Game.Bots.Filler}, emptySeats)
}

// addCompetitor builds a candidate. One that fails by its own fault is listed as failed, and the tournament goes on.
func (t *Tournament) addCompetitor(ctx context.Context, list *entrantList, c candidate) error {
	name := list.freeName(c.name)
	if c.whyNot != "" {
		return t.skip(ctx, list, c, c.whyNot)
	}
	entrant, err := t.resolve(ctx, name, c.spec)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil:
		t.noteChoices(entrant, c)
		list.add(entrant, false)
		return nil
	case machine.Failed(err):
		return fmt.Errorf("%w\nThat is not the fault of %q, so the tournament stops; "+
			"mend the machine, or take that entry out", err, name)
	case c.inFolder && errors.Is(err, build.ErrNothingToRun):
		return t.skip(ctx, list, c, build.ErrNothingToRun.Error())
	}
	if err := list.checkKeepsItsGames(name, err); err != nil {
		return err
	}
	fmt.Fprintf(t.Log, "note: %q cannot play: %v\n", name, err)
	list.all = append(list.all, store.Entrant{Name: name, Failed: err.Error()})
	return nil
}

// noteChoices tells the teacher what could be mistaken about an entrant: which file it is, and where it starts.
func (t *Tournament) noteChoices(entrant *referee.Entrant, c candidate) {
	if c.inFolder && entrant.Name != c.name {
		origin := "is " + strconv.Quote(filepath.Base(c.spec))
		if entrant.Note != "" {
			origin += ", and " + entrant.Note
		}
		entrant.Note = origin
	}
	if entrant.Note != "" {
		fmt.Fprintf(t.Log, "note: %q %s\n", entrant.Name, entrant.Note)
	}
}

func (t *Tournament) skip(ctx context.Context, list *entrantList, c candidate, cause string) error {
	// A program that has only lost its permission to run must not be taken for one that has gone.
	name := list.freeName(c.name)
	if _, found := list.earlier.FindEntrant(name); found && cause == notAProgram {
		_, err := t.resolve(ctx, name, c.spec)
		if err := list.checkKeepsItsGames(name, err); err != nil {
			return err
		}
	}
	file := strings.ToValidUTF8(filepath.Base(c.spec), "?")
	fmt.Fprintf(t.Log, "note: skipped %q: %s\n", file, cause)
	list.skipped = append(list.skipped, store.Skipped{Name: file, Cause: cause})
	return nil
}

func (t *Tournament) resolve(ctx context.Context, name, spec string) (*referee.Entrant, error) {
	entrant, err := entry.Resolve(ctx, t.Series.Game, name, spec, t.Entries)
	if err == nil && entrant.IsHuman() {
		return nil, errors.New("a human needs a window")
	}
	return entrant, err
}

func (list *entrantList) freeName(name string) string {
	var taken []string
	for _, other := range list.all {
		taken = append(taken, other.Name)
	}
	return entry.UniqueName(strings.ToValidUTF8(name, "?"), taken)
}

func (list *entrantList) add(entrant *referee.Entrant, house bool) {
	if before, found := list.earlier.FindEntrant(entrant.Name); found && list.isUnchanged(before, entrant.Hash) {
		entrant.Hash = before.Hash
	}
	stored := store.Entrant{Name: entrant.Name, Hash: entrant.Hash, Note: entrant.Note, House: house}
	list.all = append(list.all, stored)
	list.playing = append(list.playing, entrant)
}
