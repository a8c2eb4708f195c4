package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/store"
)

// checkCanResume fails unless the earlier results can count under the new plan.
// The entrants may change, and games may be added.
func checkCanResume(plan, earlier *store.Plan) error {
	// Each round takes the seeds that follow those of the round before, so more games would change them all.
	hasRounds := earlier.RoundFormat != ""
	if plan.Games < earlier.Games || hasRounds && plan.Games != earlier.Games {
		return fmt.Errorf("games: %d, not %d", plan.Games, earlier.Games)
	}
	if plan.Shard != earlier.Shard || plan.Shards != earlier.Shards {
		return fmt.Errorf("shard: %d/%d, not %d/%d", plan.Shard, plan.Shards, earlier.Shard, earlier.Shards)
	}
	return plan.CheckSame(earlier.Settings)
}

// isUnchanged reports whether an earlier entrant has a hash. The first release left the options out of its hashes.
func (list *entrantList) isUnchanged(before store.Entrant, hash string) bool {
	var options []entry.Option
	for _, text := range list.earlier.EngineOptions {
		if option, err := entry.ParseOption(text); err == nil {
			options = append(options, option)
		}
	}
	return hash == before.Hash || hash == entry.HashWithOptions(before.Hash, before.Name, options)
}

// checkKeepsItsGames fails if an entrant that was playing cannot play now, unless its files are known to have changed.
func (list *entrantList) checkKeepsItsGames(name string, failure error) error {
	before, found := list.earlier.FindEntrant(name)
	if failure == nil || !found || before.Failed != "" {
		return nil
	}
	var buildErr *entry.BuildError
	if errors.As(failure, &buildErr) && buildErr.Hash != "" && !list.isUnchanged(before, buildErr.Hash) {
		return nil
	}
	return fmt.Errorf("%q has been playing, but now cannot: %w\n"+
		"Its games are kept; mend that, or take the entry out to drop them", name, failure)
}

func logChanges(log io.Writer, plan, earlier *store.Plan) {
	if plan.Games > earlier.Games {
		fmt.Fprintf(log, "note: --games has changed from %d to %d; the earlier games still count\n",
			earlier.Games, plan.Games)
	}
	if plan.Rounds != earlier.Rounds {
		fmt.Fprintf(log, "note: the rounds have changed from %d to %d\n", earlier.Rounds, plan.Rounds)
	}
	for _, now := range plan.Entrants {
		before, found := earlier.FindEntrant(now.Name)
		switch {
		case !found:
			fmt.Fprintf(log, "note: %q is new\n", now.Name)
		case before.Hash != now.Hash:
			fmt.Fprintf(log, "note: %q has changed, so its games are played again\n", now.Name)
		}
	}
	for _, before := range earlier.Entrants {
		if _, found := plan.FindEntrant(before.Name); !found {
			fmt.Fprintf(log, "note: %q has gone, so its games no longer count\n", before.Name)
		}
	}
}

// progress says how far the stored results have got through the schedule.
type progress struct {
	// played and unplayed are in the order of the schedule.
	played   []store.Line
	unplayed []scheduledGame
	// superseded are results of games that are no longer scheduled, because an entrant has changed or gone.
	superseded []store.Line
}

// findProgress changes the order of stored. Searching that takes far less memory than a map of all the games.
func findProgress(games []scheduledGame, stored []store.Line) progress {
	slices.SortFunc(stored, func(a, b store.Line) int { return cmp.Compare(a.Key, b.Key) })
	compareKey := func(line store.Line, key uint64) int { return cmp.Compare(line.Key, key) }

	p := progress{played: make([]store.Line, 0, len(stored))}
	isScheduled := make([]bool, len(stored))
	for _, g := range games {
		i, found := slices.BinarySearchFunc(stored, store.KeyOf(g.id()), compareKey)
		if !found {
			p.unplayed = append(p.unplayed, g)
			continue
		}
		isScheduled[i] = true
		// A game's place in the schedule moves when entrants come or go.
		stored[i].MoveTo(g.index)
		p.played = append(p.played, stored[i])
	}
	for i, line := range stored {
		if !isScheduled[i] {
			p.superseded = append(p.superseded, line)
		}
	}
	store.SortByIndex(p.superseded)
	return p
}

// sortResults gives a resumed tournament the same file as one that was played in a single run.
func sortResults(folder *store.Folder, games []scheduledGame) error {
	stored, err := folder.Lines()
	if err != nil {
		return err
	}
	return folder.ReplaceResults(findProgress(games, stored).played)
}

// prepareFolder moves the superseded results away, and writes the new plan.
func prepareFolder(folder *store.Folder, plan *store.Plan, p progress) error {
	if len(p.superseded) > 0 {
		if err := folder.AddSuperseded(p.superseded); err != nil {
			return err
		}
		if err := folder.ReplaceResults(p.played); err != nil {
			return err
		}
	}
	return folder.WritePlan(*plan)
}
