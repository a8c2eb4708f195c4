package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/match"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

// maxSPRTGames is where a sequential test gives up, unless --games says otherwise.
const maxSPRTGames = 20_000

// errTestOver ends a match early.
var errTestOver = errors.New("the sequential test is over")

type matchFlags struct {
	series      seriesFlags
	players     playerFlags
	sandbox     sandboxFlag
	keep        keepFlags
	games, jobs int
	sprt        string
	json        bool
}

func matchCommand() *cobra.Command {
	var f matchFlags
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
		Args:              needArgs(2, anyNumber),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              f.run,
	}
	f.series.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addTo(cmd)
	f.keep.addTo(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.games, "games", 1, "how many games to play")
	flags.IntVar(&f.jobs, "jobs", jobs.Default(), "how many games to play at once")
	flags.BoolVar(&f.json, "json", false, "print one JSON line a game, and nothing else")
	flags.StringVar(&f.sprt, "sprt", "",
		"with two bots, stop once a sequential test has told `ELO0,ELO1` apart; alone it means 0,10")
	cmd.Flag("sprt").NoOptDefVal = "0,10"
	return cmd
}

func (f *matchFlags) run(cmd *cobra.Command, args []string) error {
	players := args[1:]
	test, err := f.readSPRT(len(players))
	if err != nil {
		return err
	}
	m, err := f.read(cmd, args[0], players)
	if err != nil {
		return err
	}
	// The heap is only a few megabytes, so by default a third of the time would go on collecting it.
	debug.SetGCPercent(170)
	return f.play(cmd, m, match.NewSummary(m, test))
}

func (f *matchFlags) read(cmd *cobra.Command, gameName string, players []string) (match.Match, error) {
	m := match.Match{Games: f.games, Jobs: f.jobs}
	g, err := findGame(gameName)
	if err != nil {
		return m, err
	}
	if err := match.CheckPlayers(g, len(players)); err != nil {
		return m, usageError{err}
	}
	if f.games < 1 || f.jobs < 1 || f.jobs > jobs.Max {
		return m, usagef("--games must be at least 1, and --jobs from 1 to %d", jobs.Max)
	}
	if f.sprt != "" && !cmd.Flags().Changed("games") {
		m.Games = maxSPRTGames
	}
	m.Series, err = f.series.read(cmd, g)
	if err != nil {
		return m, err
	}
	if err := checkOdds(m.Series, players); err != nil {
		return m, err
	}
	err = f.players.confine(cmd, &f.sandbox, f.series.maps)
	if err != nil {
		return m, err
	}
	m.Entrants, err = f.players.resolveBots(cmd, g, players)
	if err != nil {
		return m, err
	}
	return m, f.keep.prepare(g)
}

// readSPRT returns nil if no sequential test was asked for.
func (f *matchFlags) readSPRT(players int) (*stats.SPRT, error) {
	if f.sprt == "" {
		return nil, nil
	}
	var test stats.SPRT
	_, err := fmt.Sscanf(f.sprt, "%g,%g", &test.Elo0, &test.Elo1)
	ordered := test.Elo0 < test.Elo1
	if err != nil || !ordered || players != 2 {
		return nil, usagef("--sprt needs two players, and two Elo differences, the lower first: --sprt=0,10")
	}
	return &test, nil
}

// play plays a match and prints what came of it.
func (f *matchFlags) play(cmd *cobra.Command, m match.Match, summary *match.Summary) error {
	out := takeStdout()
	jsonLines := json.NewEncoder(out)
	bar := newProgress(m.Total())
	start := time.Now()
	err := m.Run(cmd.Context(), func(n int, record *game.Record) error {
		if err := f.keep.save(n, record); err != nil {
			return err
		}
		bar.step()
		if f.json {
			if err := jsonLines.Encode(record.Result()); err != nil {
				return err
			}
		}
		if err := summary.Add(n, record); err != nil {
			return err
		}
		if summary.CanStop() {
			return errTestOver
		}
		return nil
	})
	bar.clear()
	if errors.Is(err, errTestOver) {
		err = nil
	}
	if f.json || summary.Games() == 0 {
		return err
	}
	return errors.Join(err, printMatch(out, m, summary, time.Since(start)))
}

func printMatch(out io.Writer, m match.Match, summary *match.Summary, took time.Duration) error {
	fmt.Fprintf(out, "%s: %s from seed %d, in %.2f s\n\n",
		m.Series.Game.Name, sprites.Count(summary.Games(), "game"), m.Series.Seed, took.Seconds())
	return summary.Print(out)
}
