package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// markMistakes reports whether the first player made a plain mistake, and writes it into the record as a warning.
// That replaces the warnings from during the game, which may have seen only what followed from it.
func markMistakes(ctx context.Context, g *gamedef.Game, record *game.Record, bot *referee.Entrant) (bool, error) {
	if g.FindMistakes == nil {
		return false, nil
	}
	seat := record.Players[0].Seat
	mistakes, err := g.FindMistakes(ctx, record, seat, bot)
	if err != nil || len(mistakes) == 0 {
		return false, err
	}
	for i := range record.Decisions {
		if record.Decisions[i].Seat == seat {
			record.Decisions[i].Warning = ""
		}
	}
	for _, mistake := range mistakes {
		record.Decisions[mistake.Decision].Warning = mistake.Warning
		record.Decisions[mistake.Decision].Output = mistake.Output
	}
	return true, nil
}

// keepFailure saves a game that has failed the check, and says how to go back to where it went wrong.
func (f *checkFlags) keepFailure(out io.Writer, g *gamedef.Game, record *game.Record, tally faults.Tally) error {
	if f.recordDir == "" {
		fmt.Fprintf(out, "\nTo see that moment, or to repeat it under a debugger, "+
			"check again with --seed %d --record games\n", f.firstSeed)
		return nil
	}
	data, err := record.Encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(f.recordDir, 0o755); err != nil {
		return err
	}
	file := filepath.Join(f.recordDir, fmt.Sprintf("%s-check-seed%d.json", g.Name, record.Setup.Seed))
	if err := files.Replace(file, data); err != nil {
		return err
	}
	history := " --history"
	if g.Programs.StartTime == 0 {
		history = ""
	}
	decision := tally.Worst().Decision
	fmt.Fprintf(out, "\nTo see that moment, and to save the bot's input for a debugger:\n")
	fmt.Fprintf(out, "  botcade replay %s --from %d\n", asArgument(file), decision)
	fmt.Fprintf(out, "  botcade replay %s --input %d%s > input.txt\n", asArgument(file), decision, history)
	return nil
}

// asArgument quotes a text if a shell would split or change it. Double quotes work on Windows too, but other
// systems' shells still act on a few signs between them.
func asArgument(text string) string {
	if runtime.GOOS != "windows" && strings.ContainsAny(text, "$`!\\") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	if !strings.ContainsAny(text, " \t\n'\"()&;<>|*?[]{}#~^") {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"`
}
