// Package tournament runs a whole contest into a folder, and resumes or merges such folders.
package tournament

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
)

// maxGames refuses a schedule that would not fit in memory.
const maxGames = 5_000_000

// Tournament is what the command line asks for.
type Tournament struct {
	Series schedule.Series
	// SeedGiven is unset if the seed was drawn, in which case a stored one wins.
	SeedGiven bool
	// Players are PLAYER arguments and folders. Against makes it a gauntlet.
	Players, Against []string
	Entries          entry.Config
	// Seats and Games may be 0, for their defaults.
	Seats, Games, Jobs int
	Shard, Shards      int
	Log                io.Writer
	// Started is told how many games are to be played, and Played of each once it counts.
	Started func(games int)
	Played  func(*store.Result) error
}

// slot is one game of the schedule: game n of a table's series.
type slot struct {
	id       string
	index, n int
	table    []*referee.Entrant
}

// Run plays what the folder lacks. Even with an error, it returns the results so far if any game could begin.
func (t *Tournament) Run(ctx context.Context, folder *store.Folder) (*store.Plan, []store.Result, error) {
	earlier, entries, err := folder.Resume()
	if err != nil {
		return nil, nil, err
	}
	if earlier != nil && !t.SeedGiven {
		t.Series.Seed = earlier.Seed
	}
	field, err := t.gather(ctx)
	if err != nil {
		return nil, nil, err
	}
	defer referee.Release(field.playing)
	t.Games = cmp.Or(t.Games, t.Seats)
	slots, total, err := t.schedule(field)
	if err != nil {
		return nil, nil, err
	}
	plan := t.plan(field, total)
	if earlier != nil {
		if err := t.compare(plan, earlier, folder.Dir); err != nil {
			return nil, nil, err
		}
	}
	entries, superseded, open := sortOut(entries, slots)
	if len(superseded) > 0 {
		err = folder.Rewrite(entries, superseded)
	}
	if err = errors.Join(err, folder.WritePlan(*plan)); err != nil {
		return nil, nil, err
	}
	fmt.Fprintf(t.Log, "%s, seed %d: %d entrants, %d games, %d of them already played\n", plan.Game, plan.Seed, field.ranked, len(slots), len(entries))
	t.Started(len(open))

	var cores jobs.Machine
	err = jobs.InOrder(ctx, len(open), t.Jobs, func(ctx context.Context, i int) (*store.Result, error) {
		record, err := cores.Play(ctx, t.Series.Fixture(open[i].n, open[i].table))
		if err != nil {
			return nil, err
		}
		return folder.Keep(open[i].id, open[i].index, record)
	}, func(_ int, e *store.Result) error {
		if err := folder.Add(e); err != nil {
			return err
		}
		entries = append(entries, *e)
		return t.Played(e)
	})
	if err == nil && earlier != nil && len(open)+len(superseded) > 0 {
		slices.SortFunc(entries, byIndex)
		err = folder.Rewrite(entries, nil)
	}
	return plan, entries, err
}

func byIndex(a, b store.Result) int { return cmp.Compare(a.Index, b.Index) }

// schedule returns this shard's games, and the number in all shards. Tables take
// turns, so that standings are fair at any moment.
func (t *Tournament) schedule(f *field) (slots []slot, total int, err error) {
	tables := roundRobin(len(f.playing), min(t.Seats, len(f.playing)))
	if len(t.Against) > 0 {
		tables = gauntlet(f.ranked, len(t.Against), t.Seats)
	}
	maps := max(1, len(t.Series.Maps))
	if t.Games > maxGames/maps/len(tables) {
		return nil, 0, fmt.Errorf("that would be more than %d games; ask for fewer --games or maps", maxGames)
	}
	seated, keys := make([][]*referee.Entrant, len(tables)), make([][]byte, len(tables))
	for i, table := range tables {
		for _, who := range table {
			seated[i] = append(seated[i], f.playing[who])
			keys[i] = fmt.Appendf(keys[i], "%q %q ", f.playing[who].Name, f.playing[who].Hash)
		}
	}
	for round := 0; round*t.Seats < t.Games; round++ {
		for set := round * maps; set < (round+1)*maps; set++ {
			for i := range tables {
				for rotation := range min(t.Seats, t.Games-round*t.Seats) {
					if n := set*t.Seats + rotation; total%t.Shards == t.Shard-1 {
						sum := sha256.Sum256(strconv.AppendInt(slices.Clip(keys[i]), int64(n), 10))
						slots = append(slots, slot{hex.EncodeToString(sum[:8]), total, n, seated[i]})
					}
					total++
				}
			}
		}
	}
	return slots, total, nil
}

func (t *Tournament) plan(f *field, total int) *store.Plan {
	settings := store.SettingsOf(t.Series, t.Seats)
	settings.Against = t.Against
	for _, option := range t.Entries.Options {
		settings.EngineOptions = append(settings.EngineOptions, option.String())
	}
	return &store.Plan{Settings: settings, Games: t.Games, Total: total, Shard: t.Shard, Shards: t.Shards, Sandboxed: t.Entries.Confinement.Sandbox, Entrants: f.listed}
}

// compare refuses other settings, and tells of other entrants.
func (t *Tournament) compare(plan, earlier *store.Plan, dir string) error {
	difference := plan.Difference(earlier.Settings)
	if plan.Shard != earlier.Shard || plan.Shards != earlier.Shards {
		difference = fmt.Sprintf("shard: %d/%d, not %d/%d", plan.Shard, plan.Shards, earlier.Shard, earlier.Shards)
	}
	if plan.Games < earlier.Games {
		difference = fmt.Sprintf("games: %d, not %d", plan.Games, earlier.Games)
	}
	if difference != "" {
		return fmt.Errorf("this run has other settings than the one in %s (%s); repeat that command, or use another --out", dir, difference)
	}
	if plan.Games > earlier.Games {
		fmt.Fprintf(t.Log, "note: --games has changed from %d to %d; the earlier games still count\n", earlier.Games, plan.Games)
	}
	for _, now := range plan.Entrants {
		if i := slices.IndexFunc(earlier.Entrants, func(e store.Entrant) bool { return e.Name == now.Name }); i < 0 {
			fmt.Fprintf(t.Log, "note: %q is new\n", now.Name)
		} else if earlier.Entrants[i].Hash != now.Hash {
			fmt.Fprintf(t.Log, "note: %q has changed, so its games are played again\n", now.Name)
		}
	}
	for _, before := range earlier.Entrants {
		if !slices.ContainsFunc(plan.Entrants, func(e store.Entrant) bool { return e.Name == before.Name }) {
			fmt.Fprintf(t.Log, "note: %q has gone, so its games no longer count\n", before.Name)
		}
	}
	return nil
}

// sortOut parts the stored results into those that are on the schedule and those that are not, and finds the games left.
func sortOut(stored []store.Result, slots []slot) (current, superseded []store.Result, open []slot) {
	unplayed := make(map[string]int, len(slots))
	for _, s := range slots {
		unplayed[s.id] = s.index
	}
	current = stored[:0]
	for _, e := range stored {
		if index, scheduled := unplayed[e.ID]; scheduled {
			e.Index = index
			current = append(current, e)
			delete(unplayed, e.ID)
		} else {
			superseded = append(superseded, e)
		}
	}
	return current, superseded, slices.DeleteFunc(slots, func(s slot) bool { _, left := unplayed[s.id]; return !left })
}
