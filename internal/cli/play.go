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
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/scenes"
	"github.com/botcade/botcade/sprites"
)

type playFlags struct {
	seriesFlags
	keepFlags
	skin string
}

func playCommand(library assets.Library) *cobra.Command {
	var flags playFlags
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
			return flags.play(cmd, library, series, players)
		},
	}
	flags.seriesFlags.addTo(cmd)
	flags.keepFlags.addTo(cmd)
	addSkinFlag(cmd, &flags.skin)
	return cmd
}

const playerHelp = `PLAYER is human, a compiled-in name (see ` + "`botcade list`" + `), the path of a program
or a source file (.py, .c, .cpp, .go, .java), or exec:COMMAND. NAME=PLAYER names it.`

func addSkinFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "skin", "", "the skin, a `DIR` of PNG files (default: the one used last)")
}

// loadSkin tells of anything amiss in the folder.
func loadSkin(cmd *cobra.Command, library assets.Library, dir string) (*sprites.Skin, error) {
	skin, report, err := library.Skin(dir)
	for _, note := range slices.Concat(report.Problems, report.Notes) {
		cmd.PrintErrf("note: %s: %s\n", dir, note)
	}
	return skin, err
}

// newWindow prints each game's scores. With no skin named, the user's settings choose.
func newWindow(cmd *cobra.Command, library assets.Library, skin string) (window scenes.Window, err error) {
	window = scenes.Window{Library: library, SkinName: skin, Settings: settings.Default(), Log: cmd.ErrOrStderr(), Finished: func(record *game.Record) error {
		printScores(cmd.OutOrStdout(), record)
		return nil
	}}
	if file, err := settings.UserFile(); err == nil {
		window.Settings, window.Notice = settings.Load(file)
	}
	if skin != "" {
		window.Skin, err = loadSkin(cmd, library, skin)
	}
	return window, err
}

func (f *playFlags) play(cmd *cobra.Command, library assets.Library, series games.Series, players []string) error {
	window, err := newWindow(cmd, library, f.skin)
	if err != nil {
		return err
	}
	entrants, err := series.Game.Entrants(cmd.Context(), players, f.hosting)
	if err != nil {
		return err
	}
	if err := f.prepare(series.Game); err != nil {
		return err
	}
	played, announce := 0, window.Finished
	window.Finished = func(record *game.Record) error {
		played++
		return errors.Join(announce(record), f.keep(played-1, record))
	}
	return window.Play(cmd.Context(), series, entrants)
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
