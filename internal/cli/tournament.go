package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/results"
	"github.com/botcade/botcade/internal/tournament"
)

type tournamentFlags struct {
	seriesFlags
	tournament.Tournament
	out, shard string
	json       bool
}

func tournamentCommand(library assets.Library) *cobra.Command {
	var f tournamentFlags
	cmd := &cobra.Command{
		Use:   "tournament GAME PLAYER...|FOLDER --out DIR",
		Short: "Run a whole contest; the same command resumes it",
		Long:  "Run a whole contest; the same command resumes it. Each program or source file in FOLDER is an entrant.\n\n" + playerHelp,
		Example: `  botcade tournament ballfight entries/ --map hidden.bm --out results/
  botcade tournament pacman entries/ --against ai2-2,ai2-1,random --games 8 --out results/`,
		Args: needArgs(2, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.complete(cmd, library, args); err != nil {
				return err
			}
			return f.run(cmd, library)
		},
	}
	f.addTo(cmd)
	addSandboxFlag(cmd, true)
	addOutFlag(cmd, &f.out)
	flags := cmd.Flags()
	flags.IntVar(&f.Games, "games", 0, "games for each pairing on each map (default: one in each seat)")
	flags.IntVar(&f.Jobs, "jobs", contest.DefaultJobs(), "how many games to play at once")
	flags.IntVar(&f.Seats, "players", 0, "Pacman: 1 for a leaderboard, 4 for tables (default: 4 if there are that many entrants)")
	flags.StringSliceVar(&f.Against, "against", nil, "a gauntlet: each entrant plays only these opponents, as `A,B`")
	flags.StringVar(&f.shard, "shard", "1/1", "play only part `I/N` of the games; needs --seed")
	flags.BoolVar(&f.json, "json", false, "print one JSON line a game, and nothing else")
	return cmd
}

func addOutFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "out", "", "the `DIR` for the results")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *dir == "" {
			return usagef("--out DIR is needed, to say where the results go")
		}
		return nil
	}
}

func (f *tournamentFlags) complete(cmd *cobra.Command, library assets.Library, args []string) error {
	g, err := findGame(args[0])
	if err != nil {
		return err
	}
	given := cmd.Flags().Changed
	_, _ = fmt.Sscanf(f.shard, "%d/%d", &f.Shard, &f.Shards)
	switch {
	case fmt.Sprintf("%d/%d", f.Shard, f.Shards) != f.shard || f.Shard < 1 || f.Shard > f.Shards || f.Shards > results.MaxShards:
		return usagef("--shard takes I/N with I from 1 to N, such as 2/8, not %q", f.shard)
	case given("shard") && !given("seed"):
		return usagef("--shard needs --seed, so that all shards play the same tournament")
	case given("games") && f.Games < 1 || f.Jobs < 1 || f.Jobs > maxJobs:
		return usagef("--games must be at least 1, and --jobs from 1 to %d", maxJobs)
	case given("players") && g.CheckSeats(f.Seats) != nil:
		return usageError{g.CheckSeats(f.Seats)}
	case f.Seats == 1 && len(f.Against) > 0:
		return usagef("--against needs a game with rivals")
	}
	if f.Series, err = f.series(cmd, library, g); err != nil {
		return err
	}
	if f.SeedGiven = given("seed"); !f.SeedGiven {
		f.Series.Seed = games.UnguessableSeed()
	}
	f.Players, f.Hosting, f.Log = args[1:], f.hosting, cmd.ErrOrStderr()
	folders := slices.DeleteFunc(slices.Clone(f.Players), func(arg string) bool { info, err := os.Stat(arg); return err != nil || !info.IsDir() })
	f.Hosting.Confinement, err = confinement(cmd, slices.Concat(folders, f.maps, []string{f.out})...)
	return err
}

func (f *tournamentFlags) run(cmd *cobra.Command, library assets.Library) error {
	store, err := results.Open(f.out)
	if err != nil {
		return err
	}
	defer store.Close()
	bar := newProgress(1)
	f.Started = func(games int) { bar = newProgress(max(1, games)) }
	f.Played = func(e *results.Entry) {
		_ = bar.Add(1)
		if f.json {
			_ = json.NewEncoder(cmd.OutOrStdout()).Encode(e)
		}
	}
	plan, entries, err := f.Run(cmd.Context(), store)
	_ = bar.Clear()
	if plan == nil {
		return err
	}
	var problems []string
	if f.Shards > 1 {
		problems = append(problems, fmt.Sprintf("This is only shard %s. `botcade report` puts the shards together.", f.shard))
	}
	if err != nil {
		problems = append(problems, "The run was cut short. The same command resumes it.")
		err = fmt.Errorf("%w; the same command resumes the tournament", err)
	}
	if f.json {
		cmd.SetOut(io.Discard)
	}
	return cmp.Or(err, publish(cmd, library, f.out, plan, entries, problems))
}

// publish writes the report, and prints the standings.
func publish(cmd *cobra.Command, library assets.Library, dir string, plan *results.Plan, entries []results.Entry, problems []string) error {
	skin, _, err := library.Skin("")
	if err != nil {
		return err
	}
	standings, err := report.Write(dir, plan, entries, problems, skin)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "rank\tname\tpoints\tgames\tpoints a game (95%)\tfaults")
	for _, s := range standings {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d\t%s\t%d\n", s.Place(), s.Name, report.Number(s.Points), s.Games, s.PerGame(), s.Faults)
	}
	fmt.Fprintf(table, "\nThe report is %s\n", filepath.Join(dir, "index.html"))
	return table.Flush()
}

func reportCommand(library assets.Library) *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:     "report DIR... --out DIR",
		Short:   "Merge a tournament's shards, and write its standings and report",
		Example: "  botcade report shards/* --out results/",
		Args:    needArgs(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := results.Open(out)
			if err != nil {
				return err
			}
			defer store.Close()
			merged, err := tournament.Merge(args, store)
			if err != nil {
				return err
			}
			if err := publish(cmd, library, out, &merged.Plan, merged.Entries, merged.Problems); err != nil || len(merged.Problems) == 0 {
				return err
			}
			return errors.New(strings.Join(merged.Problems, "\n  and "))
		},
	}
	addOutFlag(cmd, &out)
	return cmd
}
