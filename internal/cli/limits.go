package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/games"
)

// limitFlags say how long players may think.
type limitFlags struct {
	moveTime, margin time.Duration
	clock            string
	nodes, depth     int
}

func (f *limitFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.DurationVar(&f.moveTime, "move-time", 0, "the limit for one decision (default: Pacman 100ms, BallFight 2s)")
	flags.DurationVar(&f.margin, "margin", 0, "how late an answer may be under --move-time (default: Ataxx 100ms, else none)")
	flags.StringVar(&f.clock, "clock", "", "Ataxx: each side's time for the game, and an increment, as `D[+D]` (default 3m)")
	flags.IntVar(&f.nodes, "nodes", 0, "Ataxx: ask engines to search `N` nodes a move, for repeatable games")
	flags.IntVar(&f.depth, "depth", 0, "Ataxx: ask engines to search to depth `N`, for repeatable games")
}

func (f *limitFlags) limits(cmd *cobra.Command, g *games.Game) (game.Limits, error) {
	limits, given := g.Limits, cmd.Flags().Changed
	for _, name := range []string{"clock", "nodes", "depth"} {
		if given(name) && g.Limits.Clock == 0 {
			return limits, usagef("--%s is for a game with a clock; %s has --move-time", name, g.Name)
		}
	}
	if given("move-time") && f.moveTime <= 0 || f.margin < 0 || given("nodes") && f.nodes < 1 || given("depth") && f.depth < 1 {
		return limits, usagef("--move-time, --margin, --nodes and --depth must be above zero")
	}
	limits.Nodes, limits.Depth = f.nodes, f.depth
	if given("margin") {
		limits.Margin = f.margin
	}
	if given("move-time") {
		limits.MoveTime, limits.Clock = f.moveTime, 0
	}
	if !given("clock") {
		return limits, nil
	}
	clock, increment, incremented := strings.Cut(f.clock, "+")
	var err error
	if limits.Clock, err = time.ParseDuration(clock); err == nil && incremented {
		limits.Increment, err = time.ParseDuration(increment)
	}
	if err != nil || limits.Clock <= 0 || limits.Increment < 0 {
		return limits, usagef("--clock takes times with units, such as 3m or 10s+100ms, not %q", f.clock)
	}
	return limits, nil
}
