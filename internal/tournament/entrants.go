package tournament

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/store"
)

// candidate is an entrant that has not been built yet.
type candidate struct {
	name string
	spec string
	// house is set for an opponent that the organiser supplies, which gets no rank.
	house bool
}

// entrantList is everyone in a tournament.
type entrantList struct {
	// all includes those that failed to build.
	all []store.Entrant
	// playing starts with those that compete for a rank, and ranked counts them. The house's players follow.
	playing []*referee.Entrant
	ranked  int
}

// buildEntrants builds every player, and chooses the number of seats if the user did not.
// A competitor that fails to build is listed as failed, but a house player that fails stops the tournament.
func (t *Tournament) buildEntrants(ctx context.Context) (*entrantList, error) {
	candidates, err := t.findCandidates()
	if err != nil {
		return nil, err
	}
	list := &entrantList{}
	for _, c := range candidates {
		err := t.addEntrant(ctx, list, c)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			fmt.Fprintf(t.Log, "note: %q cannot play: %v\n", c.name, err)
		}
	}
	list.ranked = len(list.playing)

	if t.Seats == 0 {
		t.Seats = t.defaultSeats(len(candidates))
	}
	if list.ranked < t.fewestEntrants() {
		return nil, fmt.Errorf("only %d of the entrants can play, which is too few for a contest", list.ranked)
	}
	for _, arg := range t.housePlayers(list.ranked) {
		name, spec := entry.SplitPlayer(arg)
		if err := t.addEntrant(ctx, list, candidate{name: name, spec: spec, house: true}); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (t *Tournament) defaultSeats(candidates int) int {
	g := t.Series.Game
	if candidates >= g.MostSeats() || len(t.Against) > 0 {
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
	return slices.Repeat([]string{t.Series.Game.Bots.Filler}, emptySeats)
}

// addEntrant builds a candidate. It is added to the list even if that fails.
func (t *Tournament) addEntrant(ctx context.Context, list *entrantList, c candidate) error {
	var takenNames []string
	for _, other := range list.all {
		takenNames = append(takenNames, other.Name)
	}
	name := entry.UniqueName(strings.ToValidUTF8(c.name, "?"), takenNames)

	entrant, err := entry.Resolve(ctx, t.Series.Game, name, c.spec, t.Entries)
	if err == nil && entrant.IsHuman() {
		err = errors.New("a human needs a window")
	}
	if err != nil {
		list.all = append(list.all, store.Entrant{Name: name, Failed: err.Error(), House: c.house})
		return err
	}
	list.all = append(list.all, store.Entrant{Name: name, Hash: entrant.Hash, House: c.house})
	list.playing = append(list.playing, entrant)
	return nil
}

// findCandidates lists the players by name, so that the order of the arguments does not change the schedule.
func (t *Tournament) findCandidates() ([]candidate, error) {
	var candidates []candidate
	for _, arg := range t.Players {
		if t.Series.Game.Bots.Has(arg) || !isFolder(arg) {
			name, spec := entry.SplitPlayer(arg)
			candidates = append(candidates, candidate{name: name, spec: spec})
			continue
		}
		found, err := t.candidatesInFolder(arg)
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, found...)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return strings.Compare(a.name, b.name) })
	return candidates, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (t *Tournament) candidatesInFolder(dir string) ([]candidate, error) {
	contents, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var candidates []candidate
	for _, file := range contents {
		path, err := filepath.Abs(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		if !isEntryFile(file, path) {
			fmt.Fprintf(t.Log, "note: skipped %q, which is neither a program nor a source file\n", file.Name())
			continue
		}
		name := strings.TrimSuffix(file.Name(), filepath.Ext(file.Name()))
		candidates = append(candidates, candidate{name: name, spec: path})
	}
	return candidates, nil
}

func isEntryFile(file os.DirEntry, path string) bool {
	if file.IsDir() || strings.HasPrefix(file.Name(), ".") {
		return false
	}
	return build.IsSource(path) || build.IsExecutable(path)
}
