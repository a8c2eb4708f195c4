package cli

import (
	"encoding/json"
	"errors"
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
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

const (
	maxJobs      = 1024
	maxSPRTGames = 20_000
)

// errDecided ends a match early.
var errDecided = errors.New("the sequential test has decided")

type matchFlags struct {
	seriesFlags
	games, jobs int
	keepFlags
	sprt string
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

Two bots get a verdict. In Pacman they play alone, on the same seeds.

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
	cmd.Flags().StringVar(&flags.sprt, "sprt", "", "with two bots, stop once a sequential test has told `ELO0,ELO1` apart; alone it means 0,10")
	cmd.Flag("sprt").NoOptDefVal = "0,10"
	addSandboxFlag(cmd, false)
	flags.keepFlags.addTo(cmd)
	return cmd
}

func (f *matchFlags) match(cmd *cobra.Command, library assets.Library, name string, players []string) (contest.Match, error) {
	match := contest.Match{Games: f.games, Jobs: f.jobs}
	g, err := findGame(name)
	if err != nil {
		return match, err
	}
	if err := g.CheckSeats(len(players)); err != nil && len(players) != 2 {
		return match, usageError{err}
	}
	if f.sprt != "" && !cmd.Flags().Changed("games") {
		match.Games = maxSPRTGames
	}
	if f.games < 1 || f.jobs < 1 || f.jobs > maxJobs {
		return match, usagef("--games must be at least 1, and --jobs from 1 to %d", maxJobs)
	}
	if match.Series, err = f.series(cmd, library, g); err != nil {
		return match, err
	}
	if f.hosting.Confinement, err = confinement(cmd, f.maps...); err != nil {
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
	// What a compiled-in controller prints must not land among the results.
	os.Stdout = os.Stderr
	var summary contest.Summary
	duel, err := f.duel(match)
	if err != nil {
		return err
	}
	bar := newProgress(match.Total())
	start := time.Now()
	err = match.Run(cmd.Context(), func(n int, record *game.Record) error {
		if err := f.keep(n, record); err != nil {
			return err
		}
		_ = bar.Add(1)
		if !f.json {
			summary.Add(record)
		} else if err := json.NewEncoder(out).Encode(record.Result()); err != nil {
			return err
		}
		if duel != nil && duel.Add(n, record) {
			return errDecided
		}
		return nil
	})
	_ = bar.Clear()
	if summary.Games() > 0 {
		fmt.Fprintf(out, "%s: %s from seed %d, in %.2f s\n\n", match.Series.Game.Name, sprites.Count(summary.Games(), "game"), match.Series.Seed, time.Since(start).Seconds())
		summary.Print(out)
		if duel != nil {
			fmt.Fprintf(out, "\n%s\n", duel.Verdict())
		}
	}
	if errors.Is(err, errDecided) {
		return nil
	}
	return err
}

// duel returns nil unless there are two players.
func (f *matchFlags) duel(match contest.Match) (*contest.Duel, error) {
	var test *stats.SPRT
	if f.sprt != "" {
		test = &stats.SPRT{}
		if _, err := fmt.Sscanf(f.sprt, "%g,%g", &test.Elo0, &test.Elo1); err != nil || !(test.Elo0 < test.Elo1) || len(match.Entrants) != 2 {
			return nil, usagef("--sprt needs two players, and two Elo differences, the lower first: --sprt=0,10")
		}
	}
	if len(match.Entrants) != 2 {
		return nil, nil
	}
	return &contest.Duel{Names: [2]string{match.Entrants[0].Name, match.Entrants[1].Name}, Test: test, Summed: match.Series.Game == games.BallFight}, nil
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
