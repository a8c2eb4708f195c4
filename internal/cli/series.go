package cli

import (
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
)

// seriesFlags are the flags that say what is played.
type seriesFlags struct {
	seed int64
	maps []string
	limitFlags
	hosting games.Hosting
}

func (f *seriesFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Int64Var(&f.seed, "seed", 0, "the first seed (default: drawn, and printed)")
	flags.StringArrayVar(&f.maps, "map", nil, "a map `FILE`; may be repeated")
	flags.StringArrayVar(&f.hosting.Options, "option", nil, "Ataxx: a UAI option as `[PLAYER.]NAME=VALUE`, for engines that run as programs; may be repeated")
	f.limitFlags.addTo(cmd)
	addOptionFlags(cmd)
}

func (f *seriesFlags) series(cmd *cobra.Command, library assets.Library, g *games.Game) (games.Series, error) {
	if !cmd.Flags().Changed("seed") {
		f.seed = rand.Int64N(1_000_000)
	}
	series := g.NewSeries(f.seed)
	var err error
	if series.Limits, err = f.limits(cmd, g); err != nil {
		return series, err
	}
	for _, option := range f.hosting.Options {
		if !strings.Contains(option, "=") || strings.ContainsAny(option, "\r\n") {
			return series, usagef("--option takes NAME=VALUE, not %q", option)
		}
	}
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
