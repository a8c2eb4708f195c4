package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/match"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/tournament"
	"github.com/botcade/botcade/sprites"
)

// keepFlags say where finished games are kept.
type keepFlags struct {
	recordDir string
	pgnFile   string
}

func (f *keepFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.recordDir, "record", "", "keep a record of each game in `DIR`")
	cmd.Flags().StringVar(&f.pgnFile, "pgn", "", "Ataxx: add each game to a PGN `FILE`")
}

// prepare finds out, before any game is played, whether games can be kept.
func (f *keepFlags) prepare(g *gamedef.Game) error {
	if f.pgnFile != "" && g.PGN == nil {
		return usagef("%s has no PGN; use --record", g.Name)
	}
	if f.recordDir != "" {
		if err := os.MkdirAll(f.recordDir, 0o755); err != nil {
			return fmt.Errorf("cannot keep records in %s: %w", f.recordDir, err)
		}
	}
	if f.pgnFile != "" {
		return files.Append(f.pgnFile, nil)
	}
	return nil
}

// save keeps game n, counted from 0.
func (f *keepFlags) save(n int, record *game.Record) error {
	if f.recordDir != "" {
		if err := match.SaveRecord(f.recordDir, n, record); err != nil {
			return err
		}
	}
	if f.pgnFile == "" {
		return nil
	}
	// In the window, a person can go on to any other game.
	g, err := catalog.Find(record.Setup.Game)
	if err != nil || g.PGN == nil {
		return err
	}
	text, err := g.PGN(record)
	if err != nil {
		return err
	}
	return files.Append(f.pgnFile, []byte(text))
}

// contestPGNFlag is the --pgn of a command that keeps its games in a folder.
type contestPGNFlag struct {
	file string
}

func (f *contestPGNFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "pgn", "", "Ataxx: keep the games in a PGN `FILE`, after any others in it")
}

// prepare finds out, before any game is played, whether the file can be written.
func (f *contestPGNFlag) prepare(g *gamedef.Game) error {
	if f.file == "" {
		return nil
	}
	if g.PGN == nil {
		return usagef("%s has no PGN; its records are kept in the --out folder", g.Name)
	}
	if info, err := os.Stat(f.file); err == nil && !info.Mode().IsRegular() {
		return usagef("--pgn needs an ordinary file, which %s is not", f.file)
	}
	return files.Append(f.file, nil)
}

// write brings the file up to date with a contest's folder.
func (f *contestPGNFlag) write(cmd *cobra.Command, gameName string, folder *store.Folder, shardDirs []string) error {
	if f.file == "" {
		return nil
	}
	g, err := catalog.Find(gameName)
	if err != nil {
		return err
	}
	if err := f.prepare(g); err != nil {
		return err
	}
	missing, err := tournament.WritePGN(g, folder, shardDirs, f.file)
	if missing > 0 {
		warn(cmd, fmt.Sprintf("%s lacks %s, for which %s has no record",
			f.file, sprites.Count(missing, "game"), folder.Dir))
	}
	return err
}
