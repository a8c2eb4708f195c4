// Package settings keeps what the window remembers: switches, recent set-ups and high scores.
package settings

import (
	"cmp"
	"maps"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/input"
)

const (
	// MaxVolume is the loudest setting.
	MaxVolume     = 10
	defaultVolume = 6
	// maxRecent and maxScores are how many set-ups and scores are kept for each game.
	maxRecent = 5
	maxScores = 10
)

// Settings is the whole file.
type Settings struct {
	Version      int    `json:"version"`
	Volume       int    `json:"volume"`
	Muted        bool   `json:"muted"`
	ReduceMotion bool   `json:"reduce_motion"`
	Skin         string `json:"skin"`
	Fancy        bool   `json:"fancy"`
	Animation    bool   `json:"animation"`
	Output       bool   `json:"output"`
	Evaluation   bool   `json:"evaluation"`
	Thoughts     bool   `json:"thoughts"`
	// Name is what the player wants to be called. It may be empty.
	Name string `json:"name,omitempty"`
	// WholeMaze is set if Pacman shows all of its maze, and no camera follows the play.
	WholeMaze bool         `json:"whole_maze,omitempty"`
	Keys      input.Keymap `json:"keys,omitempty"`
	// Recent has each game's set-ups, the latest first.
	Recent map[string][]Setup `json:"recent"`
	// Scores has each game's scores, the highest first.
	Scores map[string][]Score `json:"scores"`

	// storage is nil if the settings are not to be saved.
	storage Storage
	// saved is what the storage was last given or found to hold.
	saved []byte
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

// Score is a person's result.
type Score struct {
	Score int `json:"score"`
	// Where names the rival and the map.
	Where string `json:"where"`
	Date  string `json:"date"`
}

// Default returns the settings of a new user. They are saved nowhere.
func Default() *Settings {
	return &Settings{
		Version:   formatVersion,
		Volume:    defaultVolume,
		Fancy:     true,
		Animation: true,
		Thoughts:  true,
		Recent:    map[string][]Setup{},
		Scores:    map[string][]Score{},
	}
}

// Remember puts a set-up first among a game's recent ones.
func (s *Settings) Remember(gameName string, setup Setup) {
	recent := []Setup{setup}
	for _, older := range s.Recent[gameName] {
		if len(recent) < maxRecent && !older.equal(setup) {
			recent = append(recent, older)
		}
	}
	s.Recent[gameName] = recent
}

// AddScore enters a score, and reports whether it is the game's best.
func (s *Settings) AddScore(gameName string, score Score) bool {
	scores := s.Scores[gameName]
	best := len(scores) == 0 || score.Score > scores[0].Score
	scores = append(scores, score)
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	if len(scores) > maxScores {
		scores = scores[:maxScores]
	}
	s.Scores[gameName] = scores
	return best
}
