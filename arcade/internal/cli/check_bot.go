package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/build"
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

// maxCheckMaps keeps a check short, though a book may have hundreds of openings.
const maxCheckMaps = 8

// checkBot tries a bot with each number of players that the game allows, and then against the levels.
func (f *checkFlags) checkBot(cmd *cobra.Command, g *gamedef.Game, player string) error {
	if f.levelTime < 0 {
		return usagef("--level-time must not be negative")
	}
	series, err := f.series.read(cmd, g)
	if err != nil {
		return err
	}
	f.firstSeed = series.Seed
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
	var bot *referee.Entrant
	for _, seats := range g.Seats {
		entrants, err := f.resolveTable(cmd, g, fillSeats(g, []string{player}, seats))
		if err != nil {
			return err
		}
		// Only a program that is started for each move can be late again and again. Any other is soon out.
		if g.Programs.StartTime == 0 {
			limitWaiting(entrants[0])
		}
		if err := f.checkAtTable(cmd, series, entrants, player); err != nil {
			return err
		}
		bot = entrants[0]
	}
	return f.placeBot(cmd, series, bot, player)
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

func (f *checkFlags) resolveTable(cmd *cobra.Command, g *gamedef.Game, players []string) ([]*referee.Entrant, error) {
	entrants, err := f.players.resolveBots(cmd, g, players)
	if err != nil && !machine.Failed(err) {
		return nil, errors.Join(err, explainMissing(players[0], false))
	}
	return entrants, err
}

// checkAtTable fails if the first player goes wrong. As in a contest, an engine plays on from game to game.
func (f *checkFlags) checkAtTable(
	cmd *cobra.Command, series schedule.Series, entrants []*referee.Entrant, player string,
) error {
	defer referee.Release(entrants)
	var sharing jobs.Sharing
	for _, number := range checkGames(len(entrants), len(series.Maps)) {
		record, err := sharing.Play(cmd.Context(), series.Fixture(number, entrants))
		if err != nil {
			return err
		}
		if err := f.reportGame(cmd, series.Game, record, entrants[0], player); err != nil {
			return err
		}
	}
	return nil
}

// reportGame prints how the first player did, and fails if it made a fault or a plain mistake.
func (f *checkFlags) reportGame(
	cmd *cobra.Command, g *gamedef.Game, record *game.Record, bot *referee.Entrant, player string,
) error {
	out := cmd.OutOrStdout()
	me := record.Players[0]
	printGame(out, record)
	if f.outOfShortClock(record, me.Seat) && keptItsPace(record, me.Seat) {
		fmt.Fprintf(out, "  It ran out of time, which does not fail the check: %s.\n", f.shortClockText())
		return nil
	}
	mistaken, err := markMistakes(cmd.Context(), g, record, bot)
	if err != nil {
		return err
	}
	tally := faults.Of(record, me.Seat)
	tally.Print(out, me.Name)

	var failure error
	switch {
	case me.Faults > 0:
		failure = errors.Join(
			fmt.Errorf("%s made faults; their causes are listed above", me.Name),
			explainMissing(player, true),
			f.explainClock(record, me.Seat),
		)
	case mistaken:
		failure = fmt.Errorf("%s broke no rule, but it makes the mistake that is listed above", me.Name)
	default:
		return nil
	}
	return errors.Join(failure, f.keepFailure(out, g, record, tally))
}

func printGame(out io.Writer, record *game.Record) {
	me := record.Players[0]
	where := fmt.Sprintf("seat %d", me.Seat+1)
	if record.Setup.MapName != "" {
		where += " on " + record.Setup.MapName
	}
	fmt.Fprintf(out, "%s: %s, seed %d: score %d, %s, %s, slowest decision %s, in %s\n",
		me.Name, sprites.Count(len(record.Players), "player"), record.Setup.Seed,
		me.Score, sprites.Ordinal(me.Rank), sprites.Count(me.Faults, "fault"),
		match.Milliseconds(match.Slowest(record, me.Seat)), where)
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
