package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/scenes"
	"github.com/botcade/botcade/sprites"
)

func playCommand(library assets.Library) *cobra.Command {
	var flags seriesFlags
	var skin, records string
	cmd := &cobra.Command{
		Use:   "play GAME [PLAYER...]",
		Short: "Play one game in the window",
		Long:  "Play one game in the window. With no players, it opens on the set-up screen.\n\n" + playerHelp,
		Example: `  botcade play pacman
  botcade play pacman human human ai2-2 champion --skin imgs_custom/`,
		Args: needArgs(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			players := args[1:]
			// Bots take the seats that are left.
			for len(players) > 0 && g.CheckSeats(len(players)) != nil && len(players) < slices.Max(g.Seats) {
				players = append(players, "random")
			}
			if err := g.CheckSeats(len(players)); err != nil && len(players) > 0 {
				return usageError{err}
			}
			series, err := flags.series(cmd, library, g)
			if err != nil {
				return err
			}
			return playInWindow(cmd, library, series, players, skin, records)
		},
	}
	flags.addTo(cmd)
	addSkinFlag(cmd, &skin)
	addRecordFlag(cmd, &records)
	return cmd
}

const playerHelp = `PLAYER is human, a compiled-in name (see ` + "`botcade list`" + `), the path of a program
or a source file (.py, .c, .cpp, .go, .java), or exec:COMMAND. NAME=PLAYER names it.`

func addSkinFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "skin", "", "the skin, a `DIR` of PNG files (default imgs/)")
}

func loadSkin(cmd *cobra.Command, library assets.Library, dir string) (*sprites.Skin, error) {
	skin, report, err := library.Skin(dir)
	for _, note := range slices.Concat(report.Problems, report.Notes) {
		cmd.PrintErrf("note: %s: %s\n", dir, note)
	}
	return skin, err
}

func playInWindow(cmd *cobra.Command, library assets.Library, series games.Series, players []string, skinDir, records string) error {
	skin, err := loadSkin(cmd, library, skinDir)
	if err != nil {
		return err
	}
	entrants, err := series.Game.Entrants(cmd.Context(), players)
	if err != nil {
		return err
	}
	if err := prepareRecords(records); err != nil {
		return err
	}
	played := 0
	window := scenes.Window{Library: library, Skin: skin, Log: cmd.ErrOrStderr(), Finished: func(record *game.Record) error {
		printScores(cmd.OutOrStdout(), record)
		if records == "" {
			return nil
		}
		_, err := contest.SaveRecord(records, played, record)
		played++
		return err
	}}
	return window.Play(cmd.Context(), series, entrants)
}

// prepareRecords finds out before any game that its record could not be kept.
func prepareRecords(dir string) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("cannot keep records in %s: %w", dir, err)
	}
	return nil
}

func printScores(out io.Writer, record *game.Record) {
	fmt.Fprintf(out, "Final scores (%s, seed %d):\n", record.Setup.Game, record.Setup.Seed)
	players := record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, p := range players {
		fmt.Fprintf(table, "  %s\t%s\t%d\n", sprites.Ordinal(p.Rank), p.Name, p.Score)
	}
	_ = table.Flush()
	for _, p := range players {
		contest.TallyFaults(record, p.Seat).Print(out, p.Name)
	}
}
