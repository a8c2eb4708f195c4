package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/docker/go-units"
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
	f.config.FindRecipe = findHomeworkRecipe
	help := "a named number or UAI option as `[PLAYER.]NAME=VALUE`, for all bots that have it or one; may be repeated"
	cmd.Flags().Func("option", help, f.addOption)
	cmd.Flags().Func("start-time", "how long a program may take to get ready, as `D` (default: Pacman 2s, Ataxx 5s)",
		f.setStartTime)
	cmd.Flags().Func("memory", "the most memory that a program may use, as a `SIZE` such as 512MB (default 1GB)",
		f.setMemory)
	cmd.Flags().BoolVar(&f.config.Confinement.Ponder, "ponder", false,
		"let programs use the processor while they are not being asked")
}

func (f *playerFlags) setStartTime(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return errors.New("it takes a time with a unit, such as 10s")
	}
	f.config.StartTime = limit
	return nil
}

// leastMemory refuses a size that was most likely meant in megabytes.
const leastMemory = 1 << 20

func (f *playerFlags) setMemory(text string) error {
	size, err := units.RAMInBytes(text)
	if err != nil || size < leastMemory {
		return errors.New("it takes a size with a unit, such as 512MB or 2GB")
	}
	f.config.Confinement.Memory = size
	return nil
}

// confine adds what --sandbox asks for. hidden are the paths that no program may see.
func (f *playerFlags) confine(cmd *cobra.Command, sandbox *sandboxFlag, hidden []string) error {
	confinement, err := sandbox.read(cmd, hidden)
	confinement.Memory = f.config.Confinement.Memory
	confinement.Ponder = f.config.Confinement.Ponder
	f.config.Confinement = confinement
	return err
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
	if err != nil {
		return entrants, err
	}
	for _, entrant := range entrants {
		if entrant.Note != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "note: %q %s\n", entrant.Name, entrant.Note)
		}
	}
	return entrants, checkOptions(cmd, g, entrants, f.config)
}

// checkOptions refuses an --option that would be ignored.
func checkOptions(cmd *cobra.Command, g *gamedef.Game, entrants []*referee.Entrant, config entry.Config) error {
	warnings, err := entry.CheckOptions(cmd.Context(), g, entrants, nil, config.Options)
	warn(cmd, warnings...)
	return err
}

// fillSeats adds the game's filler bot to some players, until there are as many as seats.
func fillSeats(g *gamedef.Game, players []string, seats int) []string {
	for len(players) < seats {
		players = append(players, g.Bots.Filler)
	}
	return players
}
