// Package settings keeps what the window remembers: switches, recent set-ups, high scores and stars.
package settings

import (
	"maps"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/input"
)

const (
	// MaxVolume is the loudest setting.
	MaxVolume     = 10
	defaultVolume = 6
	defaultMusic  = 4
	// maxRecent is how many set-ups are kept for each game.
	maxRecent = 5
)

// Settings is the whole file.
type Settings struct {
	Version int `json:"version"`
	choices
	Keys input.Keymap `json:"keys,omitempty"`
	// Recent has each game's set-ups, the latest first.
	Recent map[string][]Setup `json:"recent"`
	// Scores has each game's scores, the highest first.
	Scores map[string][]Score `json:"scores"`
	progress

	// storage is nil if the settings are not to be saved.
	storage Storage
	// base is what the storage was last seen to hold. What differs from it was changed here.
	base *Settings
	// tried is how the settings were after the last Save, whether or not that could write them.
	tried *Settings
}

// choices are the settings that are one value each. A new one also needs a line in choices.merge.
type choices struct {
	Volume       int    `json:"volume"`
	Muted        bool   `json:"muted"`
	ReduceMotion bool   `json:"reduce_motion"`
	Skin         string `json:"skin"`
	Fancy        bool   `json:"fancy"`
	Animation    bool   `json:"animation"`
	Output       bool   `json:"output"`
	Evaluation   bool   `json:"evaluation"`
	Thoughts     bool   `json:"thoughts"`
	// Music is the volume of the tunes, from 0 to MaxVolume.
	Music int `json:"music"`
	// Name is what the player wants to be called. It may be empty.
	Name string `json:"name,omitempty"`
	// WholeMaze is set if Pacman shows all of its maze, and no camera follows the play.
	WholeMaze bool `json:"whole_maze,omitempty"`
}

// Setup is what was entered on a set-up screen.
type Setup struct {
	Map     string            `json:"map"`
	Players []string          `json:"players"`
	Options map[string]string `json:"options,omitempty"`
	Limits  game.Limits       `json:"limits"`
}

func (s Setup) equal(other Setup) bool {
	return s.Map == other.Map &&
		slices.Equal(s.Players, other.Players) &&
		maps.Equal(s.Options, other.Options) &&
		s.Limits == other.Limits
}

func (s Setup) clone() Setup {
	s.Players = slices.Clone(s.Players)
	s.Options = maps.Clone(s.Options)
	return s
}

// Default returns the settings of a new user. They are saved nowhere.
func Default() *Settings {
	return &Settings{
		Version: formatVersion,
		choices: choices{Volume: defaultVolume, Music: defaultMusic, Fancy: true, Animation: true, Thoughts: true},
		Recent:  map[string][]Setup{},
		Scores:  map[string][]Score{},
	}
}

// Remember puts a set-up first among a game's recent ones.
func (s *Settings) Remember(gameName string, setup Setup) {
	s.Recent[gameName] = fewAndDifferent(append([]Setup{setup.clone()}, s.Recent[gameName]...))
}

func fewAndDifferent(setups []Setup) []Setup {
	kept := []Setup{}
	for _, setup := range setups {
		if len(kept) < maxRecent && !slices.ContainsFunc(kept, setup.equal) {
			kept = append(kept, setup)
		}
	}
	return kept
}
