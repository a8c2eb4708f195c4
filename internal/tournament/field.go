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

// field is everyone in a contest.
type field struct {
	// playing has the ranked entrants first, and then the house's.
	playing []*referee.Entrant
	ranked  int
	listed  []store.Entrant
}

type candidate struct{ name, spec string }

// candidates expands folders, and sorts by name so that the order of arguments does not matter.
func (t *Tournament) candidates() ([]candidate, error) {
	var all []candidate
	for _, arg := range t.Players {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() || t.Series.Game.Bots.Has(arg) {
			name, spec := entry.SplitPlayer(arg)
			all = append(all, candidate{name, spec})
			continue
		}
		entries, err := os.ReadDir(arg)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			path, _ := filepath.Abs(filepath.Join(arg, entry.Name()))
			if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !build.IsSource(path) && !build.IsExecutable(path) {
				fmt.Fprintf(t.Log, "note: skipped %q, which is neither a program nor a source file\n", entry.Name())
				continue
			}
			all = append(all, candidate{strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())), path})
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return strings.Compare(a.name, b.name) })
	return all, nil
}

// gather builds the entrants. One that fails is listed as such; a house player must work.
func (t *Tournament) gather(ctx context.Context) (*field, error) {
	candidates, err := t.candidates()
	if err != nil {
		return nil, err
	}
	f := &field{}
	for _, c := range candidates {
		if err := f.enter(ctx, t, c, false); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			fmt.Fprintf(t.Log, "note: %q cannot play: %v\n", c.name, err)
		}
	}
	f.ranked = len(f.playing)
	if t.Seats == 0 {
		t.Seats = t.Series.Game.Seats[0]
		if most := slices.Max(t.Series.Game.Seats); len(candidates) >= most || len(t.Against) > 0 {
			t.Seats = most
		}
	}
	if f.ranked < min(2, t.Seats) && (f.ranked == 0 || len(t.Against) == 0) {
		return nil, fmt.Errorf("only %d of the entrants can play, which is too few for a contest", f.ranked)
	}
	house := t.Against
	if len(house) == 0 {
		house = slices.Repeat([]string{t.Series.Game.Bots.Filler}, max(0, t.Seats-f.ranked))
	}
	for _, arg := range house {
		name, spec := entry.SplitPlayer(arg)
		if err := f.enter(ctx, t, candidate{name, spec}, true); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *field) enter(ctx context.Context, t *Tournament, c candidate, house bool) error {
	var taken []string
	for _, e := range f.listed {
		taken = append(taken, e.Name)
	}
	listed := store.Entrant{Name: entry.UniqueName(strings.ToValidUTF8(c.name, "?"), taken), House: house}
	entrant, err := entry.Resolve(ctx, t.Series.Game, listed.Name, c.spec, t.Entries)
	if err == nil && entrant.IsHuman() {
		err = errors.New("a human needs a window")
	}
	if err != nil {
		listed.Failed = err.Error()
	} else {
		listed.Hash, f.playing = entrant.Hash, append(f.playing, entrant)
	}
	f.listed = append(f.listed, listed)
	return err
}
