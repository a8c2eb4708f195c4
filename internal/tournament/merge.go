package tournament

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/store"
)

// Merged is shards put together. Problems name the shards that are missing, doubled or unfinished.
type Merged struct {
	Plan     store.Plan
	Results  []store.Result
	Problems []string
}

// Merge gathers folders' results and records in a folder, each game once.
func Merge(dirs []string, folder *store.Folder) (*Merged, error) {
	m := &Merged{}
	holder, seen := map[int]string{}, map[string]bool{}
	for i, dir := range dirs {
		plan, err := store.ReadPlan(dir)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			m.Plan = plan
		}
		if difference := differenceOf(plan, m.Plan); difference != "" {
			return nil, fmt.Errorf("%s is not of the same tournament as %s (%s)", dir, dirs[0], difference)
		}
		if plan.Shards > 1 && sameFolder(dir, folder.Dir) {
			return nil, fmt.Errorf("%s is itself a shard; use another --out", dir)
		}
		if other, doubled := holder[plan.Shard]; doubled {
			m.Problems = append(m.Problems, fmt.Sprintf("shard %d/%d is doubled, in %s and %s; its games count once", plan.Shard, plan.Shards, other, dir))
		}
		holder[plan.Shard], m.Plan.Sandboxed = dir, m.Plan.Sandboxed && plan.Sandboxed
		entries, _, err := store.Read(dir)
		if err != nil {
			return nil, err
		}
		if due := (plan.Total + plan.Shards - plan.Shard) / plan.Shards; len(entries) < due {
			m.Problems = append(m.Problems, fmt.Sprintf("shard %d/%d in %s has %d of its %d games; run its command again", plan.Shard, plan.Shards, dir, len(entries), due))
		}
		for _, e := range entries {
			if !seen[e.ID] {
				seen[e.ID], m.Results = true, append(m.Results, e)
				if err := bringRecord(filepath.Join(dir, e.RecordPath()), filepath.Join(folder.Dir, e.RecordPath())); err != nil {
					return nil, err
				}
			}
		}
	}
	for shard := 1; shard <= m.Plan.Shards; shard++ {
		if holder[shard] == "" {
			m.Problems = append(m.Problems, fmt.Sprintf("shard %d/%d is missing", shard, m.Plan.Shards))
		}
	}
	m.Plan.Shard, m.Plan.Shards = 1, 1
	slices.SortFunc(m.Results, byIndex)
	return m, m.write(folder, seen)
}

// write refuses to overwrite another contest, and sets aside what the folder had beyond these games.
func (m *Merged) write(folder *store.Folder, merged map[string]bool) error {
	earlier, entries, err := folder.Resume()
	if err != nil {
		return err
	}
	if earlier != nil && (earlier.Shards > 1 || m.Plan.Difference(earlier.Settings) != "") {
		return fmt.Errorf("%s holds another tournament; use another --out", folder.Dir)
	}
	return errors.Join(folder.WritePlan(m.Plan), folder.Rewrite(m.Results, slices.DeleteFunc(entries, func(e store.Result) bool { return merged[e.ID] })))
}

func differenceOf(plan, first store.Plan) string {
	same := func(a, b store.Entrant) bool { return a.Name == b.Name && a.Hash == b.Hash }
	switch {
	case plan.Shards != first.Shards || plan.Games != first.Games:
		return "the number of shards or games differs"
	case !slices.EqualFunc(plan.Entrants, first.Entrants, same):
		var names []string
		for _, e := range plan.Entrants {
			if !slices.ContainsFunc(first.Entrants, func(other store.Entrant) bool { return same(e, other) }) {
				names = append(names, e.Name)
			}
		}
		return strings.TrimSpace("the entrants differ " + strings.Join(names, ", "))
	}
	return plan.Difference(first.Settings)
}

func sameFolder(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// bringRecord links a record if it can, and copies it if not. One that was deleted stays so.
func bringRecord(from, to string) error {
	if err := os.Link(from, to); err == nil || errors.Is(err, os.ErrExist) || errors.Is(err, os.ErrNotExist) {
		return nil
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return files.Replace(to, data)
}
