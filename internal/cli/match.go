package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

const maxJobs = 1024

type matchFlags struct {
	seriesFlags
	games, jobs int
	keepFlags
	json bool
}

func matchCommand(library assets.Library) *cobra.Command {
	var flags matchFlags
	cmd := &cobra.Command{
		Use:   "match GAME PLAYER...",
		Short: "Play games with no window, and sum them up",
		Long: `Play games with no window, and sum them up.

Games come in sets with one game for each seat. A set shares its seed and map, and
rotates the seats. The next set takes the next seed and map.

` + playerHelp,
		Example: `  botcade match pacman ai1-2 --games 200 --seed 1
  botcade match pacman mine=./bot.py ai2-1 random random --games 40 --record games/`,
		Args: needArgs(2, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			match, err := flags.match(cmd, library, args[0], args[1:])
			if err != nil {
				return err
			}
			return flags.run(cmd, match)
		},
	}
	flags.seriesFlags.addTo(cmd)
	cmd.Flags().IntVar(&flags.games, "games", 1, "how many games to play")
	cmd.Flags().IntVar(&flags.jobs, "jobs", contest.DefaultJobs(), "how many games to play at once")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print one JSON line a game, and nothing else")
	flags.keepFlags.addTo(cmd)
	return cmd
}

func (f *matchFlags) match(cmd *cobra.Command, library assets.Library, name string, players []string) (contest.Match, error) {
	match := contest.Match{Games: f.games, Jobs: f.jobs}
	g, err := findGame(name)
	if err != nil {
		return match, err
	}
	if err := g.CheckSeats(len(players)); err != nil {
		return match, usageError{err}
	}
	if f.games < 1 || f.jobs < 1 || f.jobs > maxJobs {
		return match, usagef("--games must be at least 1, and --jobs from 1 to %d", maxJobs)
	}
	if match.Series, err = f.series(cmd, library, g); err != nil {
		return match, err
	}
	if match.Entrants, err = f.bots(cmd, g, players); err != nil {
		return match, err
	}
	return match, f.prepare(g)
}

// bots resolves players for a command that has no window.
func (f *seriesFlags) bots(cmd *cobra.Command, g *games.Game, players []string) ([]*referee.Entrant, error) {
	entrants, err := g.Entrants(cmd.Context(), players, f.hosting)
	if slices.ContainsFunc(entrants, (*referee.Entrant).IsHuman) {
		return nil, usagef("a human needs a window; use `botcade play %s`", g.Name)
	}
	return entrants, err
}

func (f *matchFlags) run(cmd *cobra.Command, match contest.Match) error {
	// The heap is a few megabytes, so by default a third of the time would go on collecting it.
	debug.SetGCPercent(170)
	out := cmd.OutOrStdout()
	var summary contest.Summary
	bar := newProgress(match.Games)
	start := time.Now()
	err := match.Run(cmd.Context(), func(n int, record *game.Record) error {
		if err := f.keep(match.Series.Game, n, record); err != nil {
			return err
		}
		_ = bar.Add(1)
		if f.json {
			return json.NewEncoder(out).Encode(record.Result())
		}
		summary.Add(record)
		return nil
	})
	_ = bar.Clear()
	if summary.Games() > 0 {
		fmt.Fprintf(out, "%s: %s from seed %d, in %.2f s\n\n", match.Series.Game.Name, sprites.Count(summary.Games(), "game"), match.Series.Seed, time.Since(start).Seconds())
		summary.Print(out)
	}
	return err
}

// newProgress returns a bar that shows only on a terminal.
func newProgress(total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(true),
		progressbar.OptionClearOnFinish(),
	)
}
