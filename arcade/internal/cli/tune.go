package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/tune"
)

// tuningOpenings are for Ataxx, where the seed alone would give two engines the same game again and again.
const tuningOpenings = "maps/openings.fen"

type tuneFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	tuning  tune.Tuning
	against []string
	json    bool
}

func tuneCommand() *cobra.Command {
	var f tuneFlags
	cmd := &cobra.Command{
		Use:   "tune GAME PLAYER --param NAME=LOW:HIGH...",
		Short: "Find better values for a bot's numbers, and test them",
		Long: `Find better values for a bot's named numbers by playing pairs of games (SPSA).
Then test them against the start, on fresh seeds.

An Ataxx engine gets each number as a UAI option. A Pacman or BallFight program finds
it in the environment variable BOTCADE_OPTION_NAME. A compiled-in bot lists its numbers
in a method, Numbers. After an interruption, the same command goes on where it stopped.`,
		Example: `  botcade tune pacman bot.py --param greed=0.0:10.0:1 --param reach=5:60:20
  botcade tune pacman champion --param four_star=0:200 --against ai2-2,ai2-2,ai2-1
  botcade tune ataxx ./engine --param Mobility=0:100 --nodes 5000 --pairs 5000`,
		Args:              needArgs(2, 2),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              f.run,
	}
	f.series.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addTo(cmd)
	cmd.Flag("seed").Usage = "the first seed (default 1)"
	t := &f.tuning
	flags := cmd.Flags()
	flags.Func("param", "a number to tune, as `NAME=LOW:HIGH[:START]`; may be repeated", f.addParam)
	flags.StringSliceVar(&f.against, "against", nil,
		"the players of the other seats, as `A,B,C` (default: the bot meets itself, or plays Pacman alone)")
	flags.IntVar(&t.Pairs, "pairs", 1000, "how many pairs of games the search plays")
	flags.IntVar(&t.TestPairs, "test-pairs", 200, "how many pairs the final test plays")
	flags.IntVar(&t.Batch, "batch", 4, "how many pairs make one step, and so can be played at once")
	flags.IntVar(&t.Jobs, "jobs", jobs.Default(), "how many games to play at once")
	flags.StringVar(&t.Dir, "out", "", "the `DIR` for the run (default: a name that is made from the settings)")
	flags.BoolVar(&t.SkipChecks, "skip-checks", false, "go on although the bot has faults, or seems to ignore a number")
	flags.BoolVar(&f.json, "json", false, "print the result as one line of JSON")
	return cmd
}

func (f *tuneFlags) addParam(text string) error {
	param, err := tune.ParseParam(text)
	if err != nil {
		return err
	}
	f.tuning.Params = append(f.tuning.Params, param)
	return nil
}

func (f *tuneFlags) run(cmd *cobra.Command, args []string) error {
	out := takeStdout()
	if err := f.read(cmd, args[0], args[1]); err != nil {
		return err
	}
	t := &f.tuning
	for _, note := range t.Notes() {
		cmd.PrintErrln("note:", note)
	}
	shown := tuneProgress{cmd: cmd, tuning: t}
	t.Progress = shown.update
	t.Warn = func(warning string) { warn(cmd, warning) }

	// As in a match, the heap is so small that collecting it would take much of the time.
	debug.SetGCPercent(170)
	result, err := t.Run(cmd.Context())
	shown.clear()
	if err != nil {
		return err
	}
	if f.json {
		return result.WriteJSON(out)
	}
	return t.Print(out, result)
}

func (f *tuneFlags) read(cmd *cobra.Command, gameName, player string) error {
	t := &f.tuning
	g, err := findGame(gameName)
	if err != nil {
		return err
	}
	if err := f.checkCounts(g); err != nil {
		return err
	}
	if err := f.readSeries(cmd, g); err != nil {
		return err
	}
	players := append([]string{player}, f.against...)
	if err := checkOdds(t.Series, players); err != nil {
		return err
	}
	if err := f.players.confine(cmd, &f.sandbox, f.series.maps); err != nil {
		return err
	}
	f.players.config = f.players.config.BuildingOnce()
	entrants, err := f.players.resolveBots(cmd, g, players)
	if err != nil {
		return err
	}
	t.Player = entrants[0]
	t.Rivals = entrants[1:]
	t.Entries = f.players.config
	if err := t.FitParams(cmd.Context()); err != nil {
		return err
	}
	if t.Dir == "" {
		t.Dir, err = t.DefaultDir()
	}
	return err
}

func (f *tuneFlags) checkCounts(g *gamedef.Game) error {
	t := &f.tuning
	switch {
	case len(t.Params) == 0 || len(t.Params) > tune.MaxParams:
		return usagef("name from 1 to %d numbers to tune, each as --param NAME=LOW:HIGH", tune.MaxParams)
	case min(t.Pairs, t.TestPairs) < tune.MinPairs || max(t.Pairs, t.TestPairs) > tune.MaxPairs:
		return usagef("--pairs and --test-pairs must be from %d to %d", tune.MinPairs, tune.MaxPairs)
	case t.Batch < 1 || t.Batch > t.Pairs:
		return usagef("--batch must be from 1 to the number of --pairs")
	case t.Jobs < 1 || t.Jobs > jobs.Max:
		return usagef("--jobs must be from 1 to %d", jobs.Max)
	case len(f.against) > 0 && !g.Allows(1+len(f.against)):
		return usagef("--against must fill the other seats, of which %s has %d", g.Name, g.MostSeats()-1)
	}
	return nil
}

func (f *tuneFlags) readSeries(cmd *cobra.Command, g *gamedef.Game) error {
	// With a drawn seed, the same command could not go on where it stopped.
	if !cmd.Flags().Changed("seed") {
		if err := cmd.Flags().Set("seed", "1"); err != nil {
			return err
		}
	}
	if g == ataxx.Game && len(f.series.maps) == 0 {
		f.series.maps = []string{tuningOpenings}
	}
	// A file's maps may be sorted, and then those that are kept for the test would be of another kind.
	f.series.shuffle = f.series.shuffle || len(f.series.maps) > 0
	var err error
	f.tuning.Series, err = f.series.read(cmd, g)
	return err
}

// tuneProgress shows a bar, and a line with the values after each tenth of the search.
type tuneProgress struct {
	cmd    *cobra.Command
	tuning *tune.Tuning
	// bar is nil until the first update.
	bar    *progress
	played int
}

func (p *tuneProgress) update(status tune.Status) {
	t := p.tuning
	if p.bar == nil {
		p.begin(status.Played)
		return
	}
	tenth := func(played int) int { return min(played, t.Pairs) * 10 / t.Pairs }
	if tenth(status.Played) > tenth(p.played) {
		p.bar.clear()
		width := len(fmt.Sprint(t.Pairs))
		p.cmd.PrintErrf("%*d of %d pairs: %s\n", width, status.Played, t.Pairs, strings.Join(status.Values(), " "))
		if status.Played == t.Pairs {
			p.cmd.PrintErrf("Testing that against the start, over %d pairs.\n", t.TestPairs)
		}
	}
	for ; p.played < status.Played; p.played++ {
		p.bar.step()
	}
}

func (p *tuneProgress) begin(played int) {
	t := p.tuning
	total := t.Pairs + t.TestPairs
	switch played {
	case 0:
		p.cmd.PrintErrf("The run is kept in %s; if it is stopped, the same command goes on.\n", t.Dir)
	case total:
		p.cmd.PrintErrf("The run in %s is finished already.\n", t.Dir)
	default:
		p.cmd.PrintErrf("Going on in %s, after %d of %d pairs.\n", t.Dir, played, total)
	}
	// The bar counts only what is left, so that it predicts the time well.
	p.bar = new(newProgress(total - played))
	p.played = played
}

func (p *tuneProgress) clear() {
	if p.bar != nil {
		p.bar.clear()
	}
}
