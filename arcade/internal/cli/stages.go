package cli

// This file has the parts of `play` and `check` that deal with stages.

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
)

// refuseOtherFlags is for a stage or a daily challenge, which sets all but the skin itself.
func refuseOtherFlags(cmd *cobra.Command, own string) error {
	var err error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Name != own && flag.Name != "skin" {
			err = usagef("--%s sets the whole game up; leave out --%s", own, flag.Name)
		}
	})
	return err
}

func (f *playFlags) playStages(cmd *cobra.Command, args []string) error {
	if len(args) > 1 {
		return usagef("a stage names its own rivals; leave out the players")
	}
	if f.stage == "" {
		return usagef("--stage takes the name of a stage's file, or of a folder of them")
	}
	if err := refuseOtherFlags(cmd, "stage"); err != nil {
		return err
	}
	games, err := chosenGames(args)
	if err != nil {
		return err
	}
	stages, err := career.LoadAny(games, f.stage)
	if err != nil {
		return err
	}
	window, err := newWindow(cmd, f.skin)
	if err != nil {
		return err
	}
	return window.PlayStages(cmd.Context(), stages)
}

func (f *playFlags) playDaily(cmd *cobra.Command, g *gamedef.Game, players []string) error {
	if len(players) > 0 {
		return usagef("the daily challenge has its own rivals; leave out the players")
	}
	if err := refuseOtherFlags(cmd, "daily"); err != nil {
		return err
	}
	window, err := newWindow(cmd, f.skin)
	if err != nil {
		return err
	}
	return window.PlayDaily(cmd.Context(), g)
}

// checkStages reviews a stage's file, or each stage in a folder. The games are those that it may be for.
func checkStages(cmd *cobra.Command, games []*gamedef.Game, name string) error {
	files, err := career.Files(name)
	if err != nil {
		return err
	}
	var failures []error
	for _, file := range files {
		stage, err := career.ReadFile(games, file)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		// `play` takes a folder only if all its stages are for one game.
		games = []*gamedef.Game{stage.Game}
		fmt.Fprintf(cmd.OutOrStdout(), "%s: ", file)
		if err := stage.Review(cmd.Context(), cmd.OutOrStdout()); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", file, err))
		}
		if cmd.Context().Err() != nil {
			break
		}
	}
	return errors.Join(failures...)
}
