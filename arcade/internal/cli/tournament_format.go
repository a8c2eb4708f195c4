package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/rounds"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/tournament"
)

const roundRobin = "round-robin"

var formatNames = []string{roundRobin, store.Swiss, store.Knockout}

// formatFlags say who meets whom in a tournament.
type formatFlags struct {
	name, seedingDir string
}

func (f *formatFlags) addTo(cmd *cobra.Command, t *tournament.Tournament) {
	flags := cmd.Flags()
	flags.StringVar(&f.name, "format", roundRobin, "the `FORMAT`: round-robin, swiss or knockout")
	flags.IntVar(&t.Rounds, "rounds", 0, "play `N` rounds of a Swiss (default: enough to leave one unbeaten)")
	flags.StringVar(&f.seedingDir, "seeding", "", "seed by the standings of the tournament or ladder in `DIR`")
	flags.IntVar(&t.Top, "top", 0, "only the best `N` of --seeding play (default: every entrant)")
	cobra.CheckErr(cmd.MarkFlagDirname("seeding"))
	complete := cobra.FixedCompletions(formatNames, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("format", complete))
}

func (f *formatFlags) read(cmd *cobra.Command, g *gamedef.Game, t *tournament.Tournament, out string) error {
	if err := f.check(cmd, t); err != nil {
		return err
	}
	if f.name != roundRobin {
		t.Format = f.name
	}
	if f.seedingDir == "" {
		return nil
	}
	var err error
	t.Seeding, err = tournament.ReadSeeding(g, f.seedingDir, t.Top, cmd.ErrOrStderr())
	if err == nil {
		return nil
	}
	// A contest that has begun keeps its seeding, so it needs that folder no more.
	if earlier, planErr := store.ReadPlan(out); planErr == nil && earlier.Seeding != nil {
		cmd.PrintErrf("note: --seeding cannot be read (%v); this contest keeps the seeding that it began with\n", err)
		t.Seeding = earlier.Seeding
		return nil
	}
	return fmt.Errorf("--seeding: %w", err)
}

func (f *formatFlags) check(cmd *cobra.Command, t *tournament.Tournament) error {
	given := cmd.Flags().Changed
	hasRounds := f.name != roundRobin
	switch {
	case !slices.Contains(formatNames, f.name):
		return usagef("--format is round-robin, swiss or knockout, not %q", f.name)
	case given("rounds") && f.name != store.Swiss:
		return usagef("--rounds is for --format swiss; in a %s, the number of entrants decides", f.name)
	case given("rounds") && (t.Rounds < 1 || t.Rounds > rounds.MaxRounds):
		return usagef("--rounds must be from 1 to %d", rounds.MaxRounds)
	case given("top") && f.seedingDir == "":
		return usagef("--top needs --seeding DIR, the folder of the contest that says who is best")
	case given("top") && t.Top < 2:
		return usagef("--top must be at least 2")
	case given("seeding") && f.seedingDir == "":
		return usagef("--seeding needs the folder of an earlier tournament or ladder")
	case given("seeding") && !given("top") && !hasRounds:
		return usagef("--seeding changes nothing in a round robin; add --top N, or --format swiss or knockout")
	case hasRounds && t.Shards > 1:
		return usagef("a %s cannot have a --shard, since each round needs all of the one before; use --jobs", f.name)
	case hasRounds && len(t.Against) > 0:
		return usagef("a %s cannot have --against, since its entrants meet each other", f.name)
	case hasRounds && t.Seats == 1:
		return usagef("a %s needs a game with rivals; leave out --players 1", f.name)
	}
	return nil
}
