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
	warnings, err := series.LoadMaps(library, f.maps)
	warn(cmd, warnings)
	return series, err
}

func addRecordFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "record", "", "keep a record of each game in `DIR`")
}
