package cli

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
)

// limitFlags say how long players may think.
type limitFlags struct {
	margin time.Duration
	// shared has the plain values, and odds those that were given as PLAYER=VALUE.
	shared game.Limits
	odds   schedule.Odds
}

func (f *limitFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Func("move-time", "the limit for one decision, as `[PLAYER=]D` (default: Pacman 100ms, BallFight 2s)",
		f.setter(parseMoveTime))
	flags.DurationVar(&f.margin, "margin", 0,
		"how late an answer may be under --move-time (default: Ataxx 100ms, else none)")
	flags.Func("clock", "Ataxx: each side's time for the game, and an increment, as `[PLAYER=]D[+D]` (default 3m)",
		f.setter(parseClock))
	flags.Func("nodes", "Ataxx: ask engines to search `[PLAYER=]N` nodes a move, for repeatable games",
		f.setter(parseNodes))
	flags.Func("depth", "Ataxx: ask engines to search to depth `[PLAYER=]N`, for repeatable games",
		f.setter(parseDepth))
}

// setter makes the function that takes a flag's VALUE or PLAYER=VALUE. parse stores the VALUE.
func (f *limitFlags) setter(parse func(value string, limits *game.Limits) error) func(string) error {
	return func(text string) error {
		// A player's name may hold "=", but a value never does.
		at := strings.LastIndex(text, "=")
		if at < 0 {
			return parse(text, &f.shared)
		}
		if f.odds == nil {
			f.odds = schedule.Odds{}
		}
		player := text[:at]
		own := f.odds[player]
		err := parse(text[at+1:], &own)
		f.odds[player] = own
		return err
	}
}

// read returns the game's own limits, changed by the plain values that were given.
func (f *limitFlags) read(cmd *cobra.Command, g *gamedef.Game) (game.Limits, error) {
	if err := f.check(cmd, g); err != nil {
		return game.Limits{}, err
	}
	limits := g.Limits
	limits.Nodes = f.shared.Nodes
	limits.Depth = f.shared.Depth
	if cmd.Flags().Changed("margin") {
		limits.Margin = f.margin
	}
	if f.shared.MoveTime > 0 {
		limits.MoveTime = f.shared.MoveTime
		limits.Clock = 0
	}
	if f.shared.Clock > 0 {
		limits.Clock = f.shared.Clock
		limits.Increment = f.shared.Increment
	}
	return limits, nil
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
	if f.margin < 0 {
		return usagef("--margin must not be negative")
	}
	return nil
}

func parseMoveTime(text string, limits *game.Limits) error {
	moveTime, err := time.ParseDuration(text)
	if err != nil || moveTime <= 0 {
		return errors.New("it takes a time above zero with a unit, such as 100ms or 2s")
	}
	limits.MoveTime = moveTime
	return nil
}

// parseClock reads a time such as 3m, or a time and an increment such as 10s+100ms.
func parseClock(text string, limits *game.Limits) error {
	clockText, incrementText, hasIncrement := strings.Cut(text, "+")
	clock, err := time.ParseDuration(clockText)
	var increment time.Duration
	if err == nil && hasIncrement {
		increment, err = time.ParseDuration(incrementText)
	}
	if err != nil || clock <= 0 || increment < 0 {
		return errors.New("it takes times with units, such as 3m or 10s+100ms")
	}
	limits.Clock = clock
	limits.Increment = increment
	return nil
}

func parseNodes(text string, limits *game.Limits) (err error) {
	limits.Nodes, err = parseCount(text)
	return err
}

func parseDepth(text string, limits *game.Limits) (err error) {
	limits.Depth, err = parseCount(text)
	return err
}

// parseCount reads a number as any other flag does, so 1_000_000 is one too.
func parseCount(text string) (int, error) {
	count, err := strconv.ParseInt(text, 0, strconv.IntSize)
	if err != nil || count <= 0 {
		return 0, errors.New("it takes a whole number above zero")
	}
	return int(count), nil
}
