package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// printInput prints what a bot was sent. What is said about it goes to standard error, so that the rest can be
// piped into the bot, and comes last, so that it does not scroll away.
func (f *replayFlags) printInput(cmd *cobra.Command, playback *replay.Playback) error {
	n := f.input - 1
	var err error
	if f.history {
		err = playback.WriteHistory(cmd.OutOrStdout(), n)
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), playback.Input(n))
	}
	if err != nil {
		return err
	}

	notes := cmd.ErrOrStderr()
	decision := playback.Record.Decisions[n]
	turn := len(playback.Asked(n))
	fmt.Fprintf(notes, "Decision %d is turn %d of %s, in seat %d: %s\n",
		f.input, turn, playback.Record.Names()[decision.Seat], decision.Seat+1,
		outcomeOf(playback.Game, decision))
	if decision.Fault == nil {
		printFirstFaults(notes, playback.Record)
	}
	startsAnew := playback.Game.Programs.StartTime == 0
	switch {
	case turn > 1 && startsAnew && f.history:
		fmt.Fprintf(notes, "note: a %s program is started anew for each of these %s; "+
			"to repeat the last, leave out --history\n", playback.Game.Title, sprites.Count(turn, "turn"))
	case turn > 1 && !startsAnew && !f.history:
		fmt.Fprintln(notes, "note: this is that turn alone; for a bot that remembers earlier ones, add --history")
	}
	return nil
}

func outcomeOf(g *gamedef.Game, d game.Decision) string {
	if d.Silent {
		return "it was sent nothing new, since its answer was overdue"
	}
	if d.Fault == nil {
		return "it played " + analysis.FormatMove(g, d.Move)
	}
	cause, _, _ := strings.Cut(d.Fault.Message, "\n")
	return cause
}

// printFirstFaults helps someone who has counted only their own bot's turns.
func printFirstFaults(out io.Writer, record *game.Record) {
	for seat, name := range record.Names() {
		isItsFault := func(d game.Decision) bool { return d.Seat == seat && d.Fault != nil }
		if n := slices.IndexFunc(record.Decisions, isItsFault); n >= 0 {
			fmt.Fprintf(out, "note: the first fault of %s is decision %d\n", name, n+1)
		}
	}
}
