package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// playerFlags say how the players are run.
type playerFlags struct {
	config entry.Config
}

func (f *playerFlags) addTo(cmd *cobra.Command) {
	help := "Ataxx: a UAI option as `[PLAYER.]NAME=VALUE`, for engines that run as programs; may be repeated"
	cmd.Flags().Func("option", help, f.addOption)
}

func (f *playerFlags) addOption(text string) error {
	option, err := entry.ParseOption(text)
	if err != nil {
		return err
	}
	f.config.Options = append(f.config.Options, option)
	return nil
}

// resolveBots resolves the players of a command that has no window.
func (f *playerFlags) resolveBots(cmd *cobra.Command, g *gamedef.Game, players []string) ([]*referee.Entrant, error) {
	entrants, err := entry.ResolveAll(cmd.Context(), g, players, f.config)
	if slices.ContainsFunc(entrants, (*referee.Entrant).IsHuman) {
		return nil, usagef("a human needs a window; use `botcade play %s`", g.Name)
	}
	return entrants, err
}

// fillSeats adds the game's filler bot to some players, until there are as many as seats.
func fillSeats(g *gamedef.Game, players []string, seats int) []string {
	for len(players) < seats {
		players = append(players, g.Bots.Filler)
	}
	return players
}
