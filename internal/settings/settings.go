// Package settings keeps what the window remembers: switches, recent set-ups and high scores.
package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"

	"github.com/botcade/botcade/game"
)

const (
	version = 1
	// MaxVolume is the loudest.
	MaxVolume = 10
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
	// Recent has the latest first, and Scores the highest. Both are by game.
	Recent map[string][]Setup `json:"recent"`
	Scores map[string][]Score `json:"scores"`

	shelf Shelf
	saved []byte
}

// Setup is what was entered on a set-up screen.
type Setup struct {
	Map     string            `json:"map"`
	Players []string          `json:"players"`
	Options map[string]string `json:"options,omitempty"`
	Limits  game.Limits       `json:"limits"`
}

// Score is a person's result.
type Score struct {
	Score int    `json:"score"`
	Where string `json:"where"`
	Date  string `json:"date"`
}

// Shelf is where the file lies.
type Shelf interface {
	// Read fails with fs.ErrNotExist before the first Write.
	Read() ([]byte, error)
	Write(data []byte) error
	// SetAside moves the file out of the way, and says where to.
	SetAside() (string, error)
}

// Default returns settings that are kept nowhere.
func Default() *Settings {
	return &Settings{Version: version, Volume: 6, Fancy: true, Animation: true, Thoughts: true, Recent: map[string][]Setup{}, Scores: map[string][]Score{}}
}

// Load always returns usable settings. The error is a notice for the user.
func Load(shelf Shelf) (*Settings, error) {
	s := Default()
	data, err := shelf.Read()
	if errors.Is(err, fs.ErrNotExist) {
		s.shelf = shelf
		return s, nil
	}
	if err != nil {
		return s, fmt.Errorf("settings cannot be read, so none are saved: %w", err)
	}
	s.Version = 0
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), s)
	switch {
	case s.Version > version:
		return Default(), errors.New("the settings are from a newer botcade; they are left alone, and none are saved")
	case err != nil || s.Version < 1 || s.Recent == nil || s.Scores == nil:
		s = Default()
		place, err := shelf.SetAside()
		if err != nil {
			return s, fmt.Errorf("the settings are damaged, and cannot be set aside: %w", err)
		}
		s.shelf = shelf
		return s, fmt.Errorf("the settings were damaged; they are set aside as %s", place)
	}
	s.shelf, s.Volume = shelf, min(max(s.Volume, 0), MaxVolume)
	s.saved = s.encode()
	return s, nil
}

func (s *Settings) encode() []byte {
	data, _ := json.MarshalIndent(s, "", "  ") // Plain data always encodes.
	return append(data, '\n')
}

// Save writes the settings if they have changed. It reports a failure once for each change.
func (s *Settings) Save() error {
	data := s.encode()
	if s.shelf == nil || bytes.Equal(data, s.saved) {
		return nil
	}
	s.saved = data
	return s.shelf.Write(data)
}

// Remember puts a set-up first among a game's recent ones.
func (s *Settings) Remember(name string, setup Setup) {
	older := slices.DeleteFunc(s.Recent[name], func(other Setup) bool { return reflect.DeepEqual(other, setup) })
	s.Recent[name] = append([]Setup{setup}, older[:min(len(older), maxRecent-1)]...)
}

// AddScore enters a score, and reports whether it is the game's best.
func (s *Settings) AddScore(name string, score Score) bool {
	scores := s.Scores[name]
	best := len(scores) == 0 || score.Score > scores[0].Score
	scores = append(scores, score)
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	s.Scores[name] = scores[:min(len(scores), maxScores)]
	return best
}
