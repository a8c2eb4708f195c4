package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/match"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// A bot is checked on a short clock, because a whole game's clock would make the check take minutes.
const (
	checkClock     = 5 * time.Second
	checkIncrement = 50 * time.Millisecond
)

type checkFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	// contestClock is set while the clock is shorter than that.
	contestClock time.Duration
}

func checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check FILE|DIR... | check GAME PLAYER",
		Short: "Check maps and skins, or try a bot as a contest would run it",
		Example: `  botcade check maps/custom_map.txt imgs_custom/
  botcade check pacman ./bot.py`,
		Args:              needArgs(1, anyNumber),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              flags.run,
	}
	flags.series.addTo(cmd)
	flags.players.addTo(cmd)
	flags.sandbox.addToContest(cmd)
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	if g, err := catalog.Find(args[0]); err == nil && len(args) == 2 {
		return f.checkBot(cmd, g, args[1])
	}
	var failures []error
	for _, name := range args {
		failures = append(failures, checkPath(cmd.OutOrStdout(), name))
	}
	return errors.Join(failures...)
}

// checkPath checks a folder as a skin, and a file as a map.
func checkPath(out io.Writer, name string) error {
	check := checkMap
	if _, err := assets.Dir(name); err == nil {
		check = checkSkin
	}
	summary, problems, err := check(name)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: %s\n", name, summary)
	if len(problems) > 0 {
		return fmt.Errorf("%s: %s", name, strings.Join(problems, "\n  and "))
	}
	return nil
}

func checkSkin(name string) (summary string, problems []string, err error) {
	_, report, err := assets.Skin(name)
	if err != nil {
		return "", nil, err
	}
	images := sprites.Count(len(report.Own), "image")
	summary = fmt.Sprintf("a skin of %s, %d unlike the default's", images, len(report.Changed))
	for _, note := range report.Notes {
		summary += "\n  note: " + note
	}
	problems = report.Problems
	if len(report.Own) == 0 {
		problems = append(problems, "it holds no image that the game uses; name the files as those in imgs/")
	}
	return summary, problems, nil
}

// checkMap takes a map of any game, whatever the file is called. If no game can read it, the error is that of the
// game which the file's extension points to.
func checkMap(name string) (summary string, problems []string, err error) {
	var likeliest error
	for _, g := range catalog.All() {
		file, err := schedule.ReadMapFile(g, name, nil)
		if err == nil {
			return file.Summary, file.Problems, nil
		}
		if likeliest == nil || g.Maps.Matches(name) {
			likeliest = err
		}
	}
	return "", nil, likeliest
}

// checkBot plays one game for each number of players that the game allows.
func (f *checkFlags) checkBot(cmd *cobra.Command, g *gamedef.Game, player string) error {
	series, err := f.series.read(cmd, g)
	if err != nil {
		return err
	}
	if err := checkOdds(series, fillSeats(g, []string{player}, g.MostSeats())); err != nil {
		return err
	}
	if series.Limits.Clock > 0 && f.series.limits.shared.Clock == 0 {
		f.contestClock = series.Limits.Clock
		series.Limits.Clock = checkClock
		series.Limits.Increment = checkIncrement
	}
	hidden := slices.Concat(entry.PathsOf([]string{player}), f.series.maps)
	if err := f.players.confine(cmd, &f.sandbox, hidden); err != nil {
		return err
	}
	cmd.SetOut(takeStdout())
	for _, seats := range g.Seats {
		if err := f.playCheckGame(cmd, series, fillSeats(g, []string{player}, seats)); err != nil {
			return err
		}
	}
	return nil
}

// playCheckGame fails if the first player makes a fault.
func (f *checkFlags) playCheckGame(cmd *cobra.Command, series schedule.Series, players []string) error {
	entrants, err := f.players.resolveBots(cmd, series.Game, players)
	if err != nil && !machine.Failed(err) {
		return errors.Join(err, explainMissing(players[0], false))
	}
	if err != nil {
		return err
	}
	defer referee.Release(entrants)
	var sharing jobs.Sharing
	record, err := sharing.Play(cmd.Context(), series.Fixture(0, entrants))
	if err != nil {
		return err
	}

	out := cmd.OutOrStdout()
	me := record.Players[0]
	fmt.Fprintf(out, "%s: %s, seed %d: score %d, %s, %s, slowest decision %s\n",
		me.Name, sprites.Count(len(players), "player"), series.Seed,
		me.Score, sprites.Ordinal(me.Rank), sprites.Count(me.Faults, "fault"),
		match.Milliseconds(match.Slowest(record, me.Seat)))
	if me.Faults > 0 {
		faults.Of(record, me.Seat).Print(out, me.Name)
		return errors.Join(
			fmt.Errorf("%s made faults; their causes are listed above", me.Name),
			explainMissing(players[0], true),
			f.explainClock(record, me.Seat),
		)
	}
	return nil
}

// explainMissing returns nil unless a player is a lone file that seems to need others beside it.
func explainMissing(player string, built bool) error {
	_, file := entry.SplitPlayer(player)
	missing := build.NeededBeside(file, built)
	if missing == "" {
		return nil
	}
	return fmt.Errorf("a contest takes %s alone, so %s would be missing; "+
		"hand in the whole folder or a ZIP of it, and check that instead", filepath.Base(file), missing)
}

// explainClock returns nil unless a player was late on a clock that is shorter than a contest's.
func (f *checkFlags) explainClock(record *game.Record, seat int) error {
	wasLate := slices.ContainsFunc(record.Decisions, func(d game.Decision) bool {
		return d.Seat == seat && d.Fault != nil && d.Fault.Kind == game.Late
	})
	if !wasLate || f.contestClock == 0 {
		return nil
	}
	return fmt.Errorf("to be quick, check gives a clock of only %v+%v, where a contest gives %v; "+
		"if the bot counts on that time, check it with --clock %[3]v", checkClock, checkIncrement, f.contestClock)
}
