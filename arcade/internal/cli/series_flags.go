package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
)

// drawnSeeds keeps a drawn seed short enough to type again.
const drawnSeeds = 1_000_000

// seriesFlags say what is played.
type seriesFlags struct {
	seed, botSeed int64
	maps          []string
	openings      int
	shuffle       bool
	limits        limitFlags
}

func (f *seriesFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().Int64Var(&f.seed, "seed", 0, "the first seed (default: drawn, and printed)")
	cmd.Flags().Int64Var(&f.botSeed, "bot-seed", 0,
		"with --seed, a second number from which the bots' own seeds are made, so that they tell nothing of it")
	cmd.Flags().StringArrayVar(&f.maps, "map", nil, "a map `FILE`; may be repeated")
	cmd.Flags().IntVar(&f.openings, "openings", 0, "play only `N` of the maps, drawn by the seed")
	cmd.Flags().BoolVar(&f.shuffle, "shuffle", false, "play the maps in an order that the seed draws")
	f.limits.addTo(cmd)
	addGameOptionFlags(cmd)
}

func (f *seriesFlags) read(cmd *cobra.Command, g *gamedef.Game) (schedule.Series, error) {
	series := schedule.NewSeries(g, f.seed)
	if !cmd.Flags().Changed("seed") {
		series.Seed = rand.Int64N(drawnSeeds)
	}
	if cmd.Flags().Changed("bot-seed") {
		if !cmd.Flags().Changed("seed") {
			return series, usagef("--bot-seed goes with --seed")
		}
		series.BotSeed = &f.botSeed
	}
	var err error
	series.Limits, err = f.limits.read(cmd, g)
	if err != nil {
		return series, err
	}
	series.Odds = f.limits.odds
	series.Openings = f.openings
	series.Shuffle = f.shuffle
	series.Options, err = readGameOptionFlags(cmd, g)
	if err != nil {
		return series, err
	}
	warnings, err := series.LoadMaps(f.maps)
	if err != nil {
		return series, err
	}
	warn(cmd, warnings...)
	if err := f.checkDraw(cmd, len(series.Maps)); err != nil {
		return series, err
	}
	if err := series.Check(); err != nil {
		return series, usageError{err}
	}
	return series, nil
}

// checkDraw fails unless --openings and --shuffle had enough maps to draw from.
func (f *seriesFlags) checkDraw(cmd *cobra.Command, drawn int) error {
	sampled := cmd.Flags().Changed("openings")
	switch {
	case sampled && f.openings < 1:
		return usagef("--openings must be at least 1")
	case (sampled || f.shuffle) && drawn == 0:
		return usagef("--openings and --shuffle draw from the maps of --map, and none is given")
	case f.openings > drawn:
		return usagef("--openings is %d, but there is only a choice of %d; add a --map", f.openings, drawn)
	}
	return nil
}

// refuseOddsAndDraws is for a command that treats all players alike, and chooses each game's map itself.
func (f *seriesFlags) refuseOddsAndDraws(cmd *cobra.Command) error {
	if len(f.limits.odds) > 0 {
		return usagef("%s gives all players the same limits; leave out PLAYER=", cmd.Name())
	}
	if cmd.Flags().Changed("openings") || f.shuffle {
		return usagef("%s has no --openings or --shuffle; name the maps that you want with --map", cmd.Name())
	}
	return nil
}

// checkOdds refuses a limit for someone who is not among the PLAYER arguments.
func checkOdds(series schedule.Series, players []string) error {
	var names []string
	for _, player := range players {
		name, _ := entry.SplitPlayer(player)
		names = append(names, entry.UniqueName(name, names))
	}
	if err := series.Odds.Check(names); err != nil {
		return usageError{err}
	}
	return nil
}

// readForContest is for a command whose results count, so that no bot may be able to foresee its games.
func (f *seriesFlags) readForContest(cmd *cobra.Command, g *gamedef.Game) (schedule.Series, error) {
	series, err := f.read(cmd, g)
	if err != nil {
		return series, err
	}
	if !cmd.Flags().Changed("seed") {
		series.DrawSecretSeeds()
		series.DrawMaps()
	}
	return series, nil
}

// addGameOptionFlags adds the own flags of every game, since flags are parsed before the GAME argument is known.
func addGameOptionFlags(cmd *cobra.Command) {
	for _, g := range catalog.All() {
		for _, option := range g.Options {
			help := g.Title + ": " + option.Help
			sameName := cmd.Flags().Lookup(option.Name)
			switch {
			case sameName != nil:
				sameName.Usage += "; " + help
			case option.Switch:
				cmd.Flags().Bool(option.Name, false, help)
			default:
				cmd.Flags().String(option.Name, "", help)
			}
		}
	}
}

// readGameOptionFlags returns the Options of a game.Setup. It refuses a flag that only other games have.
func readGameOptionFlags(cmd *cobra.Command, played *gamedef.Game) (map[string]string, error) {
	values := map[string]string{}
	for _, g := range catalog.All() {
		for _, option := range g.Options {
			flag := cmd.Flag(option.Name)
			if !flag.Changed {
				continue
			}
			if !played.HasOption(option.Name) {
				return nil, usagef("--%s is for %s, not %s", option.Name, g.Name, played.Name)
			}
			values[option.Name] = flag.Value.String()
		}
	}
	return values, nil
}
