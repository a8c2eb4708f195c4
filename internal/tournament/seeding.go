package tournament

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
)

// ReadSeeding returns the entrants of an earlier tournament or ladder that have a rank, the best first.
// top is how many of them will play, or 0 for all.
func ReadSeeding(g *gamedef.Game, dir string, top int, log io.Writer) ([]string, error) {
	// A server keeps a ladder for each game below its --out.
	if ladderDir := filepath.Join(dir, g.Name); !hasPlan(dir) && hasPlan(ladderDir) {
		dir = ladderDir
	}
	plan, err := store.ReadPlan(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s holds no contest; give the --out of an earlier tournament or ladder", dir)
	}
	if err != nil {
		return nil, err
	}
	if plan.Game != g.Name {
		return nil, fmt.Errorf("%s is a contest of %s, not of %s", dir, plan.Game, g.Name)
	}
	if plan.Shards > 1 {
		return nil, fmt.Errorf("%s is only a shard; `botcade report` puts the shards together", dir)
	}
	table, err := report.LoadTable(g, dir, &plan)
	if err != nil {
		return nil, err
	}
	if table.Played() == 0 {
		return nil, fmt.Errorf("%s has no games yet", dir)
	}
	rounds, err := store.ReadRounds(dir)
	if err != nil {
		return nil, err
	}
	if table.Played() < plan.Total {
		fmt.Fprintf(log, "warning: the seeding rests on only %d of the %d games of %s\n",
			table.Played(), plan.Total, dir)
	} else if rounds != nil && !rounds.Finished {
		fmt.Fprintf(log, "warning: the seeding rests on %s, which is not finished\n", dir)
	}
	standings, err := inSeedingOrder(table.Standings(), dir)
	if err != nil {
		return nil, err
	}
	warnOfDoubts(log, standings, top)
	var names []string
	for _, standing := range standings {
		names = append(names, standing.Name)
	}
	return names, nil
}

// warnOfDoubts names those whose place in the seeding the earlier contest has not settled.
func warnOfDoubts(log io.Writer, standings []report.Standing, top int) {
	for i, s := range standings {
		if s.Provisional {
			fmt.Fprintf(log, "warning: %q is seeded at %d, but has played too little in its present version; "+
				"let the ladder play on\n", s.Name, i+1)
		}
	}
	if top > 0 && top < len(standings) && standings[top-1].Rank == standings[top].Rank {
		fmt.Fprintf(log, "warning: --top %d cuts through a shared rank: %q is in, and %q is out\n",
			top, standings[top-1].Name, standings[top].Name)
	}
}

// inSeedingOrder orders those who share a rank by the scores of their games, so that a name does not decide who plays.
func inSeedingOrder(standings []report.Standing, dir string) ([]report.Standing, error) {
	scores := map[string]int{}
	err := store.EachResult(dir, func(result *store.Result) error {
		for _, player := range result.Players {
			scores[player.Name] += player.Score
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	standings = slices.DeleteFunc(standings, func(s report.Standing) bool { return s.Rank == 0 })
	if len(standings) == 0 {
		return nil, fmt.Errorf("nobody in %s has a rank yet", dir)
	}
	slices.SortStableFunc(standings, func(a, b report.Standing) int {
		return cmp.Or(a.Rank-b.Rank, scores[b.Name]-scores[a.Name], cmp.Compare(a.Name, b.Name))
	})
	return standings, nil
}

func hasPlan(dir string) bool {
	_, err := store.ReadPlan(dir)
	return !errors.Is(err, fs.ErrNotExist)
}

// keepSeeding lets a resumed contest keep its seeding, since the ladder that it came from may have played on.
func (t *Tournament) keepSeeding(earlier *store.Plan) {
	if t.Seeding == nil || earlier.Seeding == nil || slices.Equal(t.Seeding, earlier.Seeding) {
		return
	}
	fmt.Fprintln(t.Log, "note: the standings in --seeding have changed; this contest keeps those it began with")
	t.Seeding = earlier.Seeding
}

// keepTop leaves only the best Top of the seeding in a list that has no house players yet.
// One who is missing or cannot play makes room for the next.
func (t *Tournament) keepTop(list *entrantList) {
	var passed []string
	chosen := map[string]bool{}
	for _, name := range t.Seeding {
		if len(chosen) == t.Top {
			break
		}
		passed = append(passed, name)
		if slices.ContainsFunc(list.playing, func(e *referee.Entrant) bool { return e.Name == name }) {
			chosen[name] = true
		} else {
			fmt.Fprintf(t.Log, "warning: %q has place %d in the seeding, but no entry of that name can play; "+
				"the next moves up\n", name, len(passed))
		}
	}
	if len(chosen) < t.Top {
		fmt.Fprintf(t.Log, "note: --top is %d, but only %d of the seeding can play\n", t.Top, len(chosen))
	}

	var kept, dropped []*referee.Entrant
	for _, entrant := range list.playing {
		if chosen[entrant.Name] {
			kept = append(kept, entrant)
		} else {
			dropped = append(dropped, entrant)
		}
	}
	referee.Release(dropped)
	list.playing = kept
	list.all = slices.DeleteFunc(list.all, func(e store.Entrant) bool { return !slices.Contains(passed, e.Name) })
}

// seed orders the entrants by the earlier contest. Those who were not in it follow, in an order that is drawn.
func (t *Tournament) seed(entrants []*referee.Entrant) []string {
	var unseeded []string
	for _, entrant := range entrants {
		unseeded = append(unseeded, entrant.Name)
	}
	var seeded []string
	for _, name := range t.Seeding {
		if i := slices.Index(unseeded, name); i >= 0 {
			seeded = append(seeded, name)
			unseeded = slices.Delete(unseeded, i, i+1)
		}
	}
	if t.Seeding != nil {
		for _, name := range unseeded {
			fmt.Fprintf(t.Log, "note: %q has no rank in --seeding, so it is seeded below those that have\n", name)
		}
	}
	slices.SortFunc(unseeded, func(a, b string) int { return bytes.Compare(t.lotOf(a), t.lotOf(b)) })
	return slices.Concat(seeded, unseeded)
}

// lotOf depends on no other entrant, so that a late one leaves the order of the rest alone.
func (t *Tournament) lotOf(name string) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %q", t.Series.Seed, name))
	return sum[:]
}
