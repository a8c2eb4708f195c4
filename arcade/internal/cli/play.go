package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/scenes"
)

type playFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	keep    keepFlags
	skin    string
	stage   string
	daily   bool
	watch   bool
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play GAME [PLAYER...] | play --stage FILE|DIR",
		Short: "Play one game in the window",
		Long:  "Play one game in the window. With no players, it opens on the set-up screen.\n\n" + playerHelp,
		Example: `  botcade play pacman
  botcade play pacman human human ai2-2 champion --skin imgs_custom/
  botcade play pacman mybot.py --watch
  botcade play ataxx --daily
  botcade play --stage lesson1/`,
		Args:              flags.checkArgs,
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              flags.run,
	}
	flags.series.addTo(cmd)
	flags.players.addTo(cmd)
	flags.sandbox.addTo(cmd)
	flags.keep.addTo(cmd)
	addSkinFlag(cmd, &flags.skin)
	cmd.Flags().StringVar(&flags.stage, "stage", "", "play a stage's `FILE`, or a folder of stages as a career")
	cmd.Flags().BoolVar(&flags.daily, "daily", false, "play today's challenge")
	cmd.Flags().BoolVar(&flags.watch, "watch", false,
		"build a bot again when one of its files is saved, and start the same seed again")
	return cmd
}

// checkArgs asks for no GAME with a stage, which names its own.
func (f *playFlags) checkArgs(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("stage") {
		return nil
	}
	return needArgs(1, anyNumber)(cmd, args)
}

func (f *playFlags) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("stage") {
		return f.playStages(cmd, args)
	}
	if i := slices.IndexFunc(args, career.IsStageFile); i >= 0 {
		return usagef("%s is a stage; play it with `botcade play --stage %[1]s`", args[i])
	}
	g, err := findGame(args[0])
	if err != nil {
		return err
	}
	if f.daily {
		return f.playDaily(cmd, g, args[1:])
	}
	players, err := completePlayers(g, args[1:])
	if err != nil {
		return err
	}
	series, err := f.series.read(cmd, g)
	if err != nil {
		return err
	}
	hidden := slices.Concat(entry.PathsOf(players), f.series.maps)
	if err := f.players.confine(cmd, &f.sandbox, hidden); err != nil {
		return err
	}
	window, err := newWindow(cmd, f.skin)
	if err != nil {
		return err
	}
	window.Entries = f.players.config
	if f.watch {
		return watchInWindow(cmd, window, series, players, f.keep)
	}
	return playInWindow(cmd, window, series, players, f.keep)
}

// completePlayers fills the smallest game that has room for the players. No players at all means the set-up screen.
func completePlayers(g *gamedef.Game, players []string) ([]string, error) {
	if len(players) == 0 {
		return nil, nil
	}
	for _, seats := range g.Seats {
		if seats >= len(players) {
			return fillSeats(g, players, seats), nil
		}
	}
	return nil, usageError{g.CheckSeats(len(players))}
}

func playInWindow(
	cmd *cobra.Command, window scenes.Window, series schedule.Series, players []string, keep keepFlags,
) error {
	entrants, err := entry.ResolveAll(cmd.Context(), series.Game, players, window.Entries)
	if err != nil {
		return err
	}
	if err := checkPlayFlags(cmd, series, entrants, window.Entries); err != nil {
		return err
	}
	if err := keep.prepare(series.Game); err != nil {
		return err
	}
	window.Finished = printAndKeep(cmd, keep)
	return window.Play(cmd.Context(), series, entrants)
}

// printAndKeep returns what is done with each game that reaches its end.
func printAndKeep(cmd *cobra.Command, keep keepFlags) func(*game.Record) error {
	played := 0
	return func(record *game.Record) error {
		printErr := printScores(cmd.OutOrStdout(), record)
		saveErr := keep.save(played, record)
		played++
		return errors.Join(printErr, saveErr)
	}
}

// checkPlayFlags refuses options and odds that do not fit the players. Without players, the set-up screen does that.
func checkPlayFlags(
	cmd *cobra.Command, series schedule.Series, entrants []*referee.Entrant, config entry.Config,
) error {
	if len(entrants) == 0 && series.Game.Programs.HasOptions {
		return nil
	}
	if err := series.Odds.CheckEntrants(entrants); err != nil && len(entrants) > 0 {
		return usageError{err}
	}
	return checkOptions(cmd, series.Game, entrants, config)
}
