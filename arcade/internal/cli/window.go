package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/scenes"
	"github.com/botcade/botcade/sprites"
)

func addSkinFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "skin", "", "the skin, a `DIR` of PNG files (default: the one used last)")
}

// loadSkin also prints whatever is amiss in the skin's folder.
func loadSkin(cmd *cobra.Command, dir string) (*sprites.Skin, error) {
	skin, report, err := assets.Skin(dir)
	for _, note := range slices.Concat(report.Problems, report.Notes) {
		cmd.PrintErrf("note: %s: %s\n", dir, note)
	}
	return skin, err
}

// newWindow returns a window that prints each game's scores. If skinDir is empty, the user's settings choose.
func newWindow(cmd *cobra.Command, skinDir string) (scenes.Window, error) {
	window := scenes.Window{
		SkinName: skinDir,
		Settings: settings.Default(),
		Log:      cmd.ErrOrStderr(),
		Finished: func(record *game.Record) error {
			return printScores(cmd.OutOrStdout(), record)
		},
	}
	// A user who has no configuration folder plays with the defaults.
	if file, err := settings.UserFile(); err == nil {
		window.Settings, window.Notice = settings.Load(file)
	} else {
		window.Notice = fmt.Errorf("settings and scores cannot be kept: %w", err)
	}
	if store, err := saves.ForUser(); err == nil {
		window.Saves = store
	} else {
		window.Notice = errors.Join(window.Notice, fmt.Errorf("maps and replays cannot be kept: %w", err))
	}
	var err error
	if skinDir != "" {
		window.Skin, err = loadSkin(cmd, skinDir)
	}
	return window, err
}

func printScores(out io.Writer, record *game.Record) error {
	players := record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })

	fmt.Fprintf(out, "Final scores (%s, seed %d):\n", record.Setup.Game, record.Setup.Seed)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, p := range players {
		fmt.Fprintf(table, "  %s\t%s\t%d\n", sprites.Ordinal(p.Rank), p.Name, p.Score)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, p := range players {
		faults.Of(record, p.Seat).Print(out, p.Name)
	}
	return nil
}
