package cli

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/schedule"
)

// playerModes are the course's PLAYER_MODE values, from 0.
var playerModes = []string{entry.Human, "random", "ai1-1", "ai1-2", "ai2-1", "ai2-2", "example"}

type rootFlags struct {
	rivals []string
	keep   keepFlags
}

// rootCommand is botcade with no command's name: the menu, or Pacman with the course's five arguments.
func rootCommand() *cobra.Command {
	var flags rootFlags
	cmd := &cobra.Command{
		Use:   "botcade [GAME_MODE PLAYER_MODE SEED MAP IMAGE_DIR]",
		Short: "Three classic bot-programming contests: Pacman, BallFight and Ataxx",
		Long: `Three classic bot-programming contests: Pacman, BallFight and Ataxx.

With no arguments, botcade opens its menu. With five, it starts Pacman the course's way:
  GAME_MODE     1 or 4 pacmen
  PLAYER_MODE   0 keyboard, 1 random, 2 ai1-1, 3 ai1-2, 4 ai2-1, 5 ai2-2, 6 example
  SEED          any integer
  MAP           a map file
  IMAGE_DIR     a skin: a folder of PNG files
In the course's C++ folder, the four AIs are your own, from src/controllers.`,
		Example: `  botcade 4 2 2021 maps/sprout.txt imgs/        watch ai1-1 play three random rivals
  botcade 1 0 2021 maps/sprout.txt imgs/        play alone on the keyboard
  botcade match pacman ai1-2 --games 200        measure a bot, with no window
  botcade new pacman mybot                      start a bot of your own`,
		SuggestionsMinimumDistance: 2,
		Args:                       checkRootArgs,
		RunE:                       flags.run,
	}
	cmd.Flags().StringSliceVar(&flags.rivals, "rivals", nil,
		"the three rivals of a four-player game, as `A,B,C` (default random)")
	flags.keep.addTo(cmd)
	return cmd
}

func checkRootArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || len(args) == 5 {
		return nil
	}
	if _, err := strconv.Atoi(args[0]); err == nil {
		return usagef("the course's form takes five arguments, not %d: GAME_MODE PLAYER_MODE SEED MAP IMAGE_DIR",
			len(args))
	}
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("there is no command %q; did you mean %s?", args[0], strings.Join(similar, " or "))
	}
	return usagef("there is no command %q", args[0])
}

func (f *rootFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		window, err := newWindow(cmd, "")
		if err != nil {
			return err
		}
		return window.Menu(cmd.Context())
	}

	players, err := coursePlayers(args[0], args[1], f.rivals)
	if err != nil {
		return err
	}
	seed, err := parseSeed(args[2])
	if err != nil {
		return err
	}
	series := schedule.NewSeries(pacman.Game, seed)
	warnings, err := series.LoadMaps([]string{args[3]})
	if err != nil {
		return err
	}
	warn(cmd, warnings...)
	window, err := newWindow(cmd, args[4])
	if err != nil {
		return err
	}
	window.Entries.FindRecipe = findHomeworkRecipe
	players, err = useOwnAIs(cmd, players)
	if err != nil {
		return err
	}
	return playInWindow(cmd, window, series, players, f.keep)
}

// parseSeed takes any integer. Of one that is too large, it keeps the lowest 64 bits.
func parseSeed(text string) (int64, error) {
	seed, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	if !ok {
		return 0, usagef("SEED must be an integer, not %q", text)
	}
	lowBits := new(big.Int).SetUint64(math.MaxUint64)
	seed.And(seed, lowBits)
	return int64(seed.Uint64()), nil
}

func coursePlayers(gameMode, playerMode string, rivals []string) ([]string, error) {
	if gameMode != "1" && gameMode != "4" {
		return nil, usagef("GAME_MODE must be 1 or 4, not %q", strings.TrimSpace(gameMode))
	}
	mode, err := strconv.Atoi(playerMode)
	if err != nil || mode < 0 || mode >= len(playerModes) {
		return nil, usagef("PLAYER_MODE must be 0 to %d, not %q", len(playerModes)-1, strings.TrimSpace(playerMode))
	}
	players := []string{playerModes[mode]}

	if gameMode == "1" {
		if rivals != nil {
			return nil, usagef("--rivals needs GAME_MODE 4")
		}
		return players, nil
	}
	if rivals == nil {
		rivals = []string{"random", "random", "random"}
	}
	if len(rivals) != 3 {
		return nil, usagef("--rivals takes three players, as in --rivals ai2-1,ai2-2,random")
	}
	return append(players, rivals...), nil
}
