package games

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/referee"
)

// Map is one map, board or opening, and the file that it came from.
type Map struct{ File, Text string }

// Series is the settings of a run of games.
type Series struct {
	Game    *Game
	Seed    int64
	Maps    []Map
	Options map[string]string
	Limits  game.Limits
}

// UnguessableSeed is too large for a bot to work out from its own, yet exact in any JSON reader.
func UnguessableSeed() int64 { return rand.Int64N(1 << 52) }

// NewSeries returns a game's default settings. It has no map until LoadMaps.
func (g *Game) NewSeries(seed int64) Series { return Series{Game: g, Seed: seed, Limits: g.Limits} }

// LoadMaps reads map files, or the default map if there are none, and returns warnings.
func (s *Series) LoadMaps(library assets.Library, files []string) (warnings []string, err error) {
	if len(files) == 0 && s.Game.DefaultMap != "" {
		files = []string{s.Game.DefaultMap}
	}
	var maps []Map
	for _, name := range files {
		file, err := s.Game.ReadMapFile(library, name, s.Options)
		if err != nil {
			return nil, err
		}
		for _, problem := range file.Problems {
			warnings = append(warnings, name+": "+problem)
		}
		for _, text := range file.Maps {
			maps = append(maps, Map{name, text})
		}
	}
	s.Maps = maps
	return warnings, nil
}

// Next returns the series without its first set.
func (s Series) Next() Series {
	s.Seed++
	if len(s.Maps) > 0 {
		s.Maps = slices.Concat(s.Maps[1:], s.Maps[:1])
	}
	return s
}

// Check fails if the options make no game.
func (s Series) Check() error {
	f := s.Fixture(0, make([]*referee.Entrant, s.Game.Seats[0]))
	_, err := f.Rules.New(f.Setup)
	return err
}

// ReadMapFile reads one file. An error names it.
func (g *Game) ReadMapFile(library assets.Library, name string, options map[string]string) (MapFile, error) {
	data, err := library.Read(name, assets.MaxMapFile)
	if err != nil {
		return MapFile{}, err
	}
	file, err := g.ReadMaps(data, options)
	if err != nil {
		return MapFile{}, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// Fixture returns game n, from 0, among some entrants. Games come in sets with
// one game for each seat; a set shares its seed and map, and rotates the seats.
func (s Series) Fixture(n int, entrants []*referee.Entrant) referee.Fixture {
	set := n / len(entrants)
	setup := game.Setup{Game: s.Game.Name, Seed: s.Seed + int64(set), Seats: len(entrants), Options: s.Options, Limits: s.Limits}
	if len(s.Maps) > 0 {
		m := s.Maps[set%len(s.Maps)]
		setup.MapName, setup.Map = path.Base(strings.ReplaceAll(m.File, `\`, "/")), m.Text
	}
	return referee.Fixture{Rules: s.Game.Rules, Setup: setup, Entrants: entrants, Rotation: n % len(entrants)}
}
