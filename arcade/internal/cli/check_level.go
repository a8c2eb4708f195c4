package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/placement"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

const (
	defaultLevelTime = 10 * time.Second
	// widestUsefulInterval is in levels, from one end to the other.
	widestUsefulInterval = 2
)

// errClockTooShort ends the level games, since a loss on a shortened clock says nothing of a bot's strength.
var errClockTooShort = errors.New("the bot needs a longer clock")

// placeBot says which level a bot plays like. It leaves out the champion, whose games would take all the time.
func (f *checkFlags) placeBot(cmd *cobra.Command, series schedule.Series, bot *referee.Entrant, player string) error {
	g := series.Game
	levels := g.Window.Levels
	if f.levelTime == 0 || len(levels) < 2 {
		return nil
	}
	var names []string
	for _, level := range levels[:len(levels)-1] {
		names = append(names, level.Bot)
	}
	rivals, err := entry.ResolveAll(cmd.Context(), g, names, entry.Config{})
	if err != nil {
		return err
	}
	defer referee.Release(append(rivals, bot))

	bar := newProgress(placement.Rounds * g.FewestSeats())
	played := func(record *game.Record) error {
		bar.step()
		if record.Players[0].Faults == 0 {
			return nil
		}
		bar.clear()
		if f.outOfShortClock(record, record.Players[0].Seat) {
			return errClockTooShort
		}
		return f.reportGame(cmd, g, record, bot, player)
	}
	trial := placement.Trial{Series: series, Bot: bot, Rivals: rivals, Time: f.levelTime, Played: played}
	estimate, err := trial.Run(cmd.Context())
	bar.clear()
	if errors.Is(err, errClockTooShort) {
		fmt.Fprintf(cmd.OutOrStdout(), "\n%s passes, but gets no level, because it ran out of time against one:\n"+
			"%s.\nTo get a level, check it with --clock %v, which takes longer.\n",
			bot.Name, f.shortClockText(), f.contestClock)
		return nil
	}
	if err != nil {
		return err
	}
	printLevel(cmd.OutOrStdout(), levels, bot.Name, estimate)
	printNextLevel(cmd.OutOrStdout(), g, player, estimate)
	return nil
}

func printLevel(out io.Writer, levels []gamedef.Level, name string, estimate placement.Estimate) {
	fmt.Fprintf(out, "\n%s plays %s", name, likeLevel(levels, estimate.Level()))
	games := sprites.Count(estimate.Games, "game")
	low, high := estimate.Interval()
	if low == high {
		fmt.Fprintf(out, ", to judge by %s.\n", games)
		return
	}
	fmt.Fprintf(out, ". After %s, it could be anywhere from %s to %s.\n",
		games, levelName(levels, low), levelName(levels, high))
	if high-low > widestUsefulInterval && estimate.CutShort {
		fmt.Fprintln(out, "That is only a guess; a longer --level-time would allow more games.")
	}
}

// levelName takes a level from 1. The two ends of the scale are open, since no game was played beyond them.
func levelName(levels []gamedef.Level, level int) string {
	switch level {
	case 0:
		return "below " + levels[0].Bot
	case len(levels):
		return "above " + levels[level-2].Bot
	default:
		return levels[level-1].Bot
	}
}

func likeLevel(levels []gamedef.Level, level int) string {
	if level == 0 || level == len(levels) {
		return levelName(levels, level)
	}
	return fmt.Sprintf("like %s (%s)", levels[level-1].Bot, levels[level-1].Name)
}

func printNextLevel(out io.Writer, g *gamedef.Game, player string, estimate placement.Estimate) {
	levels := g.Window.Levels
	next := levels[min(estimate.Level(), len(levels)-1)]
	fmt.Fprintf(out, "Beat %s (%s) next: %s\n", next.Bot, next.Name, g.Bots.About(next.Bot))
	fmt.Fprintf(out, "  botcade match %s %s %s --games 20\n", g.Name, asArgument(player), next.Bot)
}
