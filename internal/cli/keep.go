package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/games"
)

// keepFlags say where finished games go.
type keepFlags struct{ records, pgn string }

func (f *keepFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.records, "record", "", "keep a record of each game in `DIR`")
	cmd.Flags().StringVar(&f.pgn, "pgn", "", "Ataxx: add each game to a PGN `FILE`")
}

// prepare finds out before any game that it could not be kept.
func (f *keepFlags) prepare(g *games.Game) error {
	if f.pgn != "" && g.PGN == nil {
		return usagef("%s has no PGN; use --record", g.Name)
	}
	if f.records != "" {
		if err := os.MkdirAll(f.records, 0o755); err != nil {
			return fmt.Errorf("cannot keep records in %s: %w", f.records, err)
		}
	}
	return f.addPGN("")
}

func (f *keepFlags) keep(n int, record *game.Record) error {
	if f.records != "" {
		if _, err := contest.SaveRecord(f.records, n, record); err != nil {
			return err
		}
	}
	// From the window's menu, any game may have been played.
	g, err := games.Find(record.Setup.Game)
	if err != nil || g.PGN == nil || f.pgn == "" {
		return err
	}
	return f.addPGN(g.PGN(record))
}

func (f *keepFlags) addPGN(text string) error {
	if f.pgn == "" {
		return nil
	}
	return files.Append(f.pgn, []byte(text))
}
