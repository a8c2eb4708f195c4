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
	"github.com/botcade/botcade/internal/career"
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

// maxCheckMaps keeps a check short, though a book may have hundreds of openings.
const maxCheckMaps = 8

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
		Short: "Check maps, skins and stages, or try a bot as a contest would run it",
		Example: `  botcade check maps/custom_map.txt imgs_custom/
  botcade check lesson1/first.stage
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
		if career.IsStageFile(args[1]) {
			return checkStages(cmd, []*gamedef.Game{g}, args[1])
		}
		return f.checkBot(cmd, g, args[1])
	}
	var failures []error
	for _, name := range args {
		if career.IsStagePath(name) {
			failures = append(failures, checkStages(cmd, catalog.All(), name))
		} else {
			failures = append(failures, checkPath(cmd.OutOrStdout(), name))
		}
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

// checkBot tries a bot with each number of players that the game allows.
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
	if len(series.Maps) > maxCheckMaps {
		fmt.Fprintf(cmd.ErrOrStderr(), "note: check tries %d of the %d maps\n", maxCheckMaps, len(series.Maps))
	}
	for _, seats := range g.Seats {
		if err := f.checkAtTable(cmd, series, fillSeats(g, []string{player}, seats)); err != nil {
			return err
		}
	}
	return nil
}

// checkGames returns the numbers of the games to play: every seat on the first map, and one on each further map.
func checkGames(seats, maps int) []int {
	var games []int
	for seat := range seats {
		games = append(games, seat)
	}
	for set := 1; set < min(maps, maxCheckMaps); set++ {
		games = append(games, set*seats+set%seats)
	}
	return games
}

// checkAtTable fails if the first player makes a fault. As in a contest, an engine plays on from game to game.
func (f *checkFlags) checkAtTable(cmd *cobra.Command, series schedule.Series, players []string) error {
	entrants, err := f.players.resolveBots(cmd, series.Game, players)
	if err != nil && !machine.Failed(err) {
		return errors.Join(err, explainMissing(players[0], false))
	}
	if err != nil {
		return err
	}
	defer referee.Release(entrants)
	var sharing jobs.Sharing
	for _, number := range checkGames(len(players), len(series.Maps)) {
		record, err := sharing.Play(cmd.Context(), series.Fixture(number, entrants))
		if err != nil {
			return err
		}
		if err := f.reportGame(cmd.OutOrStdout(), record, players[0]); err != nil {
			return err
		}
	}
	return nil
}

func (f *checkFlags) reportGame(out io.Writer, record *game.Record, player string) error {
	me := record.Players[0]
	where := fmt.Sprintf("seat %d", me.Seat+1)
	if record.Setup.MapName != "" {
		where += " on " + record.Setup.MapName
	}
	fmt.Fprintf(out, "%s: %s, seed %d: score %d, %s, %s, slowest decision %s, in %s\n",
		me.Name, sprites.Count(len(record.Players), "player"), record.Setup.Seed,
		me.Score, sprites.Ordinal(me.Rank), sprites.Count(me.Faults, "fault"),
		match.Milliseconds(match.Slowest(record, me.Seat)), where)
	if me.Faults > 0 {
		faults.Of(record, me.Seat).Print(out, me.Name)
		return errors.Join(
			fmt.Errorf("%s made faults; their causes are listed above", me.Name),
			explainMissing(player, true),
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
