// Package schedule says which seed, map and seats each game of a run gets.
package schedule

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// Map is one map, board or opening, and the file that it came from.
type Map struct {
	File, Text string
}

// Series is the settings of a run of games.
//
// Games come in sets, with one game for each seat. The games of a set share their seed and map, and the players
// move round the seats. Each set takes the next seed and the next map.
type Series struct {
	Game *gamedef.Game
	// RulesVersion is 0 for the newest. A contest that is resumed keeps the one with which it began.
	RulesVersion int
	// Seed is that of the first set.
	Seed int64
	// BotSeed is the first set's too, as in game.Setup. It may be nil.
	BotSeed *int64
	// Maps are in the order in which they are played. loaded are all that LoadMaps has read.
	Maps, loaded []Map
	// Openings, unless it is 0, is how many of the maps are drawn. Shuffle draws them all.
	Openings int
	Shuffle  bool
	// Options are the game's own, as in game.Setup.
	Options map[string]string
	Limits  game.Limits
	Odds    Odds
}

// NewSeries returns a game's default settings. It has no map until LoadMaps is called.
func NewSeries(g *gamedef.Game, seed int64) Series {
	return Series{Game: g, Seed: seed, Limits: g.Limits}
}

// Rules returns the game's rules, in the version that the series is played under.
func (s Series) Rules() referee.Rules {
	rules := s.Game.Rules
	if s.RulesVersion != 0 {
		rules.Version = s.RulesVersion
	}
	return rules
}

// KeepRules makes the series go on under the rules of the contest in a folder.
func (s *Series) KeepRules(version int, dir string) error {
	if err := s.Game.Rules.CheckVersion(version); err != nil {
		return fmt.Errorf("the contest in %s %w", dir, err)
	}
	s.RulesVersion = version
	return nil
}

const (
	// secretSeeds are too many to search, yet each is exact in any JSON reader.
	secretSeeds = 1 << 52
	// A bot could try all the seeds below searchableSeeds, and see which one gives the board in front of it.
	searchableSeeds = 1 << 40
)

// DrawSecretSeeds gives a series seeds that no bot can work out. Use it wherever results count.
func (s *Series) DrawSecretSeeds() {
	s.Seed = rand.Int64N(secretSeeds)
	s.BotSeed = new(rand.Int64N(secretSeeds))
}

// SeedWarning is for a contest in which a bot could work the seed out, and gain by that. Otherwise it is empty.
func (s Series) SeedWarning() string {
	isLarge := s.Seed >= searchableSeeds || s.Seed <= -searchableSeeds
	botsHaveTheirOwn := s.BotSeed != nil && *s.BotSeed != s.Seed
	if !s.Game.HidesFuture || (isLarge && botsHaveTheirOwn) {
		return ""
	}
	var example Series
	example.DrawSecretSeeds()
	return "a bot can work this seed out, and foresee its games. Where results count, start anew without --seed, " +
		"or with two secret numbers such as " + example.SeedFlags()
}

// SeedFlags returns the flags that give these seeds again.
func (s Series) SeedFlags() string {
	flags := fmt.Sprintf("--seed %d", s.Seed)
	if s.BotSeed != nil {
		flags += fmt.Sprintf(" --bot-seed %d", *s.BotSeed)
	}
	return flags
}

func (s Series) botSeedOf(set int) *int64 {
	if s.BotSeed == nil {
		return nil
	}
	return new(*s.BotSeed + int64(set))
}

// LoadMaps reads map files, or the game's default map if there are none. It returns warnings about them.
func (s *Series) LoadMaps(names []string) (warnings []string, err error) {
	if len(names) == 0 && s.Game.Maps.Default != "" {
		names = []string{s.Game.Maps.Default}
	}
	var maps []Map
	for _, name := range names {
		file, err := ReadMapFile(s.Game, name, s.Options)
		if err != nil {
			return nil, err
		}
		for _, problem := range file.Problems {
			warnings = append(warnings, name+": "+problem)
		}
		for _, text := range file.Maps {
			maps = append(maps, Map{File: name, Text: text})
		}
	}
	s.Maps = maps
	s.loaded = maps
	s.DrawMaps()
	return warnings, nil
}

// UseMaps replaces the maps with some that are in their standard form already, under a file's name.
func (s *Series) UseMaps(name string, texts []string) {
	s.loaded = nil
	for _, text := range texts {
		s.loaded = append(s.loaded, Map{File: name, Text: text})
	}
	s.Maps = s.loaded
	s.DrawMaps()
}

// ReadMapFile reads one of a game's map files. An error names the file.
func ReadMapFile(g *gamedef.Game, name string, options map[string]string) (gamedef.MapFile, error) {
	data, err := assets.Read(name, assets.MaxMapFile)
	if err != nil {
		return gamedef.MapFile{}, err
	}
	file, err := g.Maps.Read(data, options)
	if err != nil {
		return gamedef.MapFile{}, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// Next returns the series without its first set.
func (s Series) Next() Series {
	s.Seed++
	s.BotSeed = s.botSeedOf(1)
	if len(s.Maps) > 0 {
		s.Maps = slices.Concat(s.Maps[1:], s.Maps[:1])
	}
	return s
}

// Check fails if no game can be started with these settings.
func (s Series) Check() error {
	_, err := s.Game.Rules.New(s.Setup(0, s.Game.FewestSeats()))
	return err
}

// Setup returns what the games of a set share. Sets count from 0.
func (s Series) Setup(set, seats int) game.Setup {
	setup := game.Setup{
		Game:    s.Game.Name,
		Seed:    s.Seed + int64(set),
		BotSeed: s.botSeedOf(set),
		Seats:   seats,
		Options: s.Options,
		Limits:  s.Limits,
	}
	if len(s.Maps) > 0 {
		m := s.Maps[set%len(s.Maps)]
		setup.MapName = path.Base(strings.ReplaceAll(m.File, `\`, "/"))
		setup.Map = m.Text
	}
	return setup
}

// Fixture returns game n, counted from 0, among some entrants.
func (s Series) Fixture(n int, entrants []*referee.Entrant) referee.Fixture {
	seats := len(entrants)
	fixture := referee.Fixture{
		Rules:    s.Rules(),
		Setup:    s.Setup(n/seats, seats),
		Entrants: entrants,
		Rotation: n % seats,
	}
	fixture.Setup.SeatLimits = s.Odds.bySeat(fixture)
	return fixture
}
