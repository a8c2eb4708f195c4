package tune

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/schedule"
)

// formatVersion is that of a tuning's folder.
const formatVersion = 1

// settings are all that decides a run's games. A folder goes on only under the same ones.
type settings struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Rules   int    `json:"rules"`
	// Player and Rivals are hashes of their code.
	Player      string            `json:"player"`
	Rivals      []string          `json:"rivals,omitempty"`
	Params      []Param           `json:"params"`
	Options     []string          `json:"options,omitempty"`
	Pairs       int               `json:"pairs"`
	Batch       int               `json:"batch"`
	TestPairs   int               `json:"test_pairs"`
	Seeds       string            `json:"seeds"`
	Maps        string            `json:"maps"`
	GameOptions map[string]string `json:"game_options,omitempty"`
	Limits      game.Limits       `json:"limits"`
	Odds        schedule.Odds     `json:"odds,omitempty"`
	Ponder      bool              `json:"ponder,omitempty"`
}

func (t *Tuning) settings() (settings, error) {
	s := settings{
		Version:     formatVersion,
		Game:        t.Series.Game.Name,
		Rules:       t.Series.Game.Rules.Version,
		Pairs:       t.Pairs,
		Batch:       t.Batch,
		TestPairs:   t.TestPairs,
		Seeds:       t.Series.SeedFlags(),
		GameOptions: t.Series.Options,
		Limits:      t.Series.Limits,
		Odds:        t.Series.Odds,
		Ponder:      t.Entries.Confinement.Ponder,
	}
	for _, p := range t.Params {
		s.Params = append(s.Params, Param{Name: p.Name, Low: p.Low, High: p.High, Start: p.Start, Whole: p.Whole})
	}
	for _, option := range t.Entries.Options {
		s.Options = append(s.Options, option.String())
	}
	mapTexts := files.Tree{}
	for i, m := range t.Series.Maps {
		mapTexts[fmt.Sprint(i)] = []byte(m.Text)
	}
	s.Maps = mapTexts.Hash()

	for _, rival := range t.Rivals {
		hash, err := entry.CodeHash(rival)
		if err != nil {
			return s, err
		}
		s.Rivals = append(s.Rivals, hash)
	}
	var err error
	s.Player, err = entry.CodeHash(t.Player)
	return s, err
}

// differences names what differs between two settings, in the user's words.
func (s settings) differences(other settings) []string {
	var names []string
	compare := func(name string, same bool) {
		if !same {
			names = append(names, name)
		}
	}
	compare("the game", s.Game == other.Game)
	compare("the version of the rules", s.Rules == other.Rules)
	compare("the player's code", s.Player == other.Player)
	compare("--against", slices.Equal(s.Rivals, other.Rivals))
	compare("--param", slices.Equal(s.Params, other.Params))
	compare("--option", slices.Equal(s.Options, other.Options))
	compare("--pairs", s.Pairs == other.Pairs)
	compare("--batch", s.Batch == other.Batch)
	compare("--test-pairs", s.TestPairs == other.TestPairs)
	compare("--seed", s.Seeds == other.Seeds)
	// The seed draws the maps' order, so they differ whenever it does.
	compare("the maps", s.Maps == other.Maps || s.Seeds != other.Seeds)
	compare("the game's own flags", maps.Equal(s.GameOptions, other.GameOptions))
	compare("the limits", s.Limits == other.Limits && maps.Equal(s.Odds, other.Odds) && s.Ponder == other.Ponder)
	return names
}

// DefaultDir returns a folder's name that stands for the settings. So the same command goes on where it stopped, and
// any other starts anew.
func (t *Tuning) DefaultDir() (string, error) {
	s, err := t.settings()
	if err != nil {
		return "", err
	}
	data, err := json.Marshal(s)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("tune-%s-%.8s", s.Game, files.Tree{settingsFile: data}.Hash()), nil
}
