package cli

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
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
	flags.DurationVar(&f.margin, "margin", 0,
		"how late an answer may be under --move-time (default: Ataxx 100ms, else none)")
	flags.StringVar(&f.clock, "clock", "",
		"Ataxx: each side's time for the game, and an increment, as `D[+D]` (default 3m)")
	flags.IntVar(&f.nodes, "nodes", 0, "Ataxx: ask engines to search `N` nodes a move, for repeatable games")
	flags.IntVar(&f.depth, "depth", 0, "Ataxx: ask engines to search to depth `N`, for repeatable games")
}

// read returns the game's own limits, changed by the flags that were given.
func (f *limitFlags) read(cmd *cobra.Command, g *gamedef.Game) (game.Limits, error) {
	if err := f.check(cmd, g); err != nil {
		return game.Limits{}, err
	}
	given := cmd.Flags().Changed
	limits := g.Limits
	limits.Nodes = f.nodes
	limits.Depth = f.depth
	if given("margin") {
		limits.Margin = f.margin
	}
	if given("move-time") {
		limits.MoveTime = f.moveTime
		limits.Clock = 0
	}
	var err error
	if given("clock") {
		limits.Clock, limits.Increment, err = parseClock(f.clock)
	}
	return limits, err
}

func (f *limitFlags) check(cmd *cobra.Command, g *gamedef.Game) error {
	given := cmd.Flags().Changed
	for _, name := range []string{"clock", "nodes", "depth"} {
		if given(name) && g.Limits.Clock == 0 {
			return usagef("--%s is for a game with a clock; %s has --move-time", name, g.Name)
		}
	}
	if given("start-time") && g.Programs.StartTime == 0 {
		return usagef("%s has no --start-time, because starting is a part of each move; raise --move-time", g.Name)
	}
	switch {
	case given("move-time") && f.moveTime <= 0,
		given("nodes") && f.nodes <= 0,
		given("depth") && f.depth <= 0,
		f.margin < 0:
		return usagef("--move-time, --margin, --nodes and --depth must be above zero")
	}
	return nil
}

// parseClock reads a time such as 3m, or a time and an increment such as 10s+100ms.
func parseClock(text string) (clock, increment time.Duration, err error) {
	clockText, incrementText, hasIncrement := strings.Cut(text, "+")
	clock, err = time.ParseDuration(clockText)
	if err == nil && hasIncrement {
		increment, err = time.ParseDuration(incrementText)
	}
	if err != nil || clock <= 0 || increment < 0 {
		return 0, 0, usagef("--clock takes times with units, such as 3m or 10s+100ms, not %q", text)
	}
	return clock, increment, nil
}
