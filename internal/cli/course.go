package cli

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
)

// playerModes are the course's PLAYER_MODE values, from 0.
var playerModes = []string{games.Human, "random", "ai1-1", "ai1-2", "ai2-1", "ai2-2", "example"}

// courseCommand is the root: the course's five arguments.
func courseCommand(library assets.Library) *cobra.Command {
	var rivals []string
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "botcade [GAME_MODE PLAYER_MODE SEED MAP IMAGE_DIR]",
		Short: "Three classic bot-programming contests: Pacman, BallFight and Ataxx",
		Long: `Three classic bot-programming contests: Pacman, BallFight and Ataxx.

With no arguments, botcade opens its menu. With five, it starts Pacman the course's way:
  GAME_MODE     1 or 4 pacmen
  PLAYER_MODE   0 keyboard, 1 random, 2 ai1-1, 3 ai1-2, 4 ai2-1, 5 ai2-2, 6 example
  SEED          any integer
  MAP           a map file
  IMAGE_DIR     a skin: a folder of PNG files`,
		Example: `  botcade 4 2 2021 maps/sprout.txt imgs/        watch ai1-1 play three random rivals
  botcade 1 0 2021 maps/sprout.txt imgs/        play alone on the keyboard
  botcade match pacman ai1-2 --games 200        measure a bot, with no window
  botcade new pacman mybot                      start a bot of your own`,
		SuggestionsMinimumDistance: 2,
		Args:                       checkCourseArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				window, _ := newWindow(cmd, library, "") // Only a named skin can fail.
				return window.Menu(cmd.Context())
			}
			players, err := coursePlayers(args[0], args[1], rivals)
			if err != nil {
				return err
			}
			seed, err := parseSeed(args[2])
			if err != nil {
				return err
			}
			series := games.Pacman.NewSeries(seed)
			warnings, err := series.LoadMaps(library, args[3:4])
			if err != nil {
				return err
			}
			warn(cmd, warnings)
			flags.skin = args[4]
			return flags.play(cmd, library, series, players)
		},
	}
	cmd.Flags().StringSliceVar(&rivals, "rivals", nil, "the three rivals of a four-player game, as `A,B,C` (default random)")
	flags.keepFlags.addTo(cmd)
	return cmd
}

func checkCourseArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || len(args) == 5 {
		return nil
	}
	if _, err := strconv.Atoi(args[0]); err == nil {
		return usagef("the course's form takes five arguments, not %d: GAME_MODE PLAYER_MODE SEED MAP IMAGE_DIR", len(args))
	}
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("there is no command %q; did you mean %s?", args[0], strings.Join(similar, " or "))
	}
	return usagef("there is no command %q", args[0])
}

// protectValues keeps a negative seed, or a FEN that starts with a blocked cell,
// from being read as a flag. It gives them a leading space.
func protectValues(args []string) []string {
	args = append([]string{}, args...)
	// A flag with an optional value takes it only after "=".
	if i := slices.Index(args, "--sprt"); i >= 0 && i+1 < len(args) && strings.Count(args[i+1], ",") == 1 {
		args = slices.Replace(args, i, i+2, "--sprt="+args[i+1])
	}
	for i, arg := range args {
		_, number := new(big.Int).SetString(arg, 10)
		fen := args[0] == "perft" && strings.Contains(arg, "/")
		if (number || fen) && arg[0] == '-' && (i == 0 || !strings.HasPrefix(args[i-1], "--")) {
			args[i] = " " + arg
		}
	}
	return args
}

// parseSeed takes any integer; one beyond 64 bits wraps round.
func parseSeed(text string) (int64, error) {
	seed, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	if !ok {
		return 0, usagef("SEED must be an integer, not %q", text)
	}
	return int64(seed.And(seed, new(big.Int).SetUint64(math.MaxUint64)).Uint64()), nil
}

func coursePlayers(gameMode, playerMode string, rivals []string) ([]string, error) {
	mode, err := strconv.Atoi(playerMode)
	switch {
	case gameMode != "1" && gameMode != "4":
		return nil, usagef("GAME_MODE must be 1 or 4, not %q", strings.TrimSpace(gameMode))
	case err != nil || mode < 0 || mode >= len(playerModes):
		return nil, usagef("PLAYER_MODE must be 0 to %d, not %q", len(playerModes)-1, strings.TrimSpace(playerMode))
	case gameMode == "1" && rivals != nil:
		return nil, usagef("--rivals needs GAME_MODE 4")
	case gameMode == "1":
		return playerModes[mode : mode+1], nil
	case rivals == nil:
		rivals = slices.Repeat([]string{"random"}, 3)
	case len(rivals) != 3:
		return nil, usagef("--rivals takes three players, as in --rivals ai2-1,ai2-2,random")
	}
	return append([]string{playerModes[mode]}, rivals...), nil
}
