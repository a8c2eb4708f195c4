package cli

import (
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
)

// seriesFlags are the flags that say what is played.
type seriesFlags struct {
	seed     int64
	maps     []string
	moveTime time.Duration
}

func (f *seriesFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Int64Var(&f.seed, "seed", 0, "the first seed (default: drawn, and printed)")
	flags.StringArrayVar(&f.maps, "map", nil, "a map `FILE`; may be repeated")
	flags.DurationVar(&f.moveTime, "move-time", 0, "the limit for one decision, such as 50ms (default: the game's own)")
	addOptionFlags(cmd)
}

func (f *seriesFlags) series(cmd *cobra.Command, library assets.Library, g *games.Game) (games.Series, error) {
	if !cmd.Flags().Changed("seed") {
		f.seed = rand.Int64N(1_000_000)
	}
	series := g.NewSeries(f.seed)
	if cmd.Flags().Changed("move-time") {
		if f.moveTime <= 0 {
			return series, usagef("--move-time must be above zero")
		}
		series.Limits.MoveTime = f.moveTime
	}
	var err error
	if series.Options, err = readOptionFlags(cmd, g); err != nil {
		return series, err
	}
	warnings, err := series.LoadMaps(library, f.maps)
	if err != nil {
		return series, err
	}
	warn(cmd, warnings)
	if err := series.Check(); err != nil {
		return series, usageError{err}
	}
	return series, nil
}

func addOptionFlags(cmd *cobra.Command) {
	for _, g := range games.All() {
		for _, option := range g.Options {
			if help := g.Title + ": " + option.Help; option.Switch {
				cmd.Flags().Bool(option.Name, false, help)
			} else {
				cmd.Flags().String(option.Name, "", help)
			}
		}
	}
}

func readOptionFlags(cmd *cobra.Command, played *games.Game) (map[string]string, error) {
	values := map[string]string{}
	for _, g := range games.All() {
		for _, option := range g.Options {
			if flag := cmd.Flag(option.Name); flag.Changed && g != played {
				return nil, usagef("--%s is for %s, not %s", option.Name, g.Name, played.Name)
			} else if flag.Changed {
				values[option.Name] = flag.Value.String()
			}
		}
	}
	return values, nil
}

func addRecordFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "record", "", "keep a record of each game in `DIR`")
}
