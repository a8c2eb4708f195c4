package tournament

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/store"
)

// Merged is a tournament that was put together from its shards.
type Merged struct {
	Plan store.Plan
	// Problems name the shards that are missing, doubled or unfinished.
	Problems []string
}

// merger holds a merge in progress.
type merger struct {
	Merged
	out *store.Folder
	// firstDir is the shard with which all others must agree.
	firstDir   string
	dirOfShard map[int]string
	batch      *store.Batch
	// rounds is nil unless it is a Swiss or a knockout.
	rounds *store.Rounds
}

// Merge gathers the results and records of some shards in one folder, each game once.
func Merge(shardDirs []string, out *store.Folder) (*Merged, error) {
	batch, err := out.NewBatch()
	if err != nil {
		return nil, err
	}
	m := &merger{out: out, dirOfShard: map[int]string{}, batch: batch}
	merged, err := m.merge(shardDirs)
	return merged, errors.Join(err, batch.Close())
}

func (m *merger) merge(shardDirs []string) (*Merged, error) {
	for i, dir := range shardDirs {
		plan, err := store.ReadPlan(dir)
		if err != nil {
			return nil, err
		}
		if i == 0 {
			m.Plan = plan
			m.firstDir = dir
			if err := m.checkOut(); err != nil {
				return nil, err
			}
		}
		if err := m.addShard(dir, plan); err != nil {
			return nil, err
		}
	}
	for shard := 1; shard <= m.Plan.Shards; shard++ {
		if _, found := m.dirOfShard[shard]; !found {
			m.Problems = append(m.Problems, fmt.Sprintf("shard %d/%d is missing", shard, m.Plan.Shards))
		}
	}

	m.Plan.Shard = 1
	m.Plan.Shards = 1
	if err := m.write(); err != nil {
		return nil, err
	}
	// A copy lets the memory of the batch go.
	return new(m.Merged), nil
}

func (m *merger) addShard(dir string, plan store.Plan) error {
	if err := checkSameTournament(plan, m.Plan); err != nil {
		return fmt.Errorf("%s is not of the same tournament as %s (%w)", dir, m.firstDir, err)
	}
	if plan.RoundFormat != "" {
		if err := m.takeRounds(dir); err != nil {
			return err
		}
	}
	results, err := m.batch.AddFolder(dir, func(result *store.Result) error {
		record := result.RecordPath()
		return linkOrCopy(filepath.Join(dir, record), filepath.Join(m.out.Dir, record))
	})
	if err != nil {
		return err
	}

	shard := fmt.Sprintf("shard %d/%d", plan.Shard, plan.Shards)
	if otherDir, doubled := m.dirOfShard[plan.Shard]; doubled {
		problem := fmt.Sprintf("%s is doubled, in %s and %s; its games count once", shard, otherDir, dir)
		m.Problems = append(m.Problems, problem)
	}
	if m.rounds != nil && !m.rounds.Finished {
		problem := fmt.Sprintf("the %s in %s is not over; run its command again", plan.RoundFormat, dir)
		m.Problems = append(m.Problems, problem)
	} else if due := gamesInShard(plan); results < due {
		problem := fmt.Sprintf("%s in %s has %d of its %d games; run its command again", shard, dir, results, due)
		m.Problems = append(m.Problems, problem)
	}
	m.dirOfShard[plan.Shard] = dir
	if !plan.Sandboxed {
		m.Plan.Sandboxed = false
	}
	return nil
}

// takeRounds refuses a second folder, since two runs of one contest may have had different pairings.
func (m *merger) takeRounds(dir string) error {
	if m.rounds != nil {
		return fmt.Errorf("a %s has no shards; give only one of %s and %s", m.Plan.RoundFormat, m.firstDir, dir)
	}
	var err error
	m.rounds, err = store.NeedRounds(dir)
	return err
}

// gamesInShard relies on the games being dealt out in turn, so that the first shards get any that are left over.
func gamesInShard(plan store.Plan) int {
	games := plan.Total / plan.Shards
	if plan.Shard <= plan.Total%plan.Shards {
		games++
	}
	return games
}

// checkOut refuses to overwrite another contest, before any of its records is touched.
func (m *merger) checkOut() error {
	earlier, err := m.out.EarlierPlan()
	if err != nil || earlier == nil {
		return err
	}
	if earlier.Shards > 1 {
		return fmt.Errorf("%s is itself a shard; use another --out", m.out.Dir)
	}
	if m.Plan.CheckSame(earlier.Settings) != nil {
		return fmt.Errorf("%s holds another tournament; use another --out", m.out.Dir)
	}
	return nil
}

// write keeps as superseded any games that the folder had, and the shards do not.
func (m *merger) write() error {
	stored, err := m.out.Lines()
	if err != nil {
		return err
	}
	superseded := slices.DeleteFunc(stored, m.batch.Has)
	if err := m.out.WritePlan(m.Plan); err != nil {
		return err
	}
	if m.rounds != nil {
		if err := m.out.WriteRounds(*m.rounds); err != nil {
			return err
		}
	}
	if err := m.out.AddSuperseded(superseded); err != nil {
		return err
	}
	return m.batch.Commit()
}

func checkSameTournament(plan, first store.Plan) error {
	if plan.Shards != first.Shards || plan.Games != first.Games {
		return errors.New("the number of shards or games differs")
	}
	if err := checkSameEntrants(plan, first); err != nil {
		return err
	}
	return plan.CheckSame(first.Settings)
}

func checkSameEntrants(plan, first store.Plan) error {
	same := func(a, b store.Entrant) bool { return a.Name == b.Name && a.Hash == b.Hash }
	if slices.EqualFunc(plan.Entrants, first.Entrants, same) {
		return nil
	}
	var newOrChanged []string
	for _, entrant := range plan.Entrants {
		if other, found := first.FindEntrant(entrant.Name); !found || other.Hash != entrant.Hash {
			newOrChanged = append(newOrChanged, entrant.Name)
		}
	}
	if len(newOrChanged) == 0 {
		return errors.New("the entrants differ")
	}
	return fmt.Errorf("the entrants differ %s", strings.Join(newOrChanged, ", "))
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// linkOrCopy prefers a hard link, which takes no space. It skips a file that is missing,
// because people delete records to save space, and the results are complete without them.
func linkOrCopy(from, to string) error {
	err := os.Link(from, to)
	if err == nil || errors.Is(err, fs.ErrNotExist) || isSameFile(from, to) {
		return nil
	}
	// A record from an earlier merge is replaced too, because its shard may have been played again since.
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return files.Replace(to, data)
}
