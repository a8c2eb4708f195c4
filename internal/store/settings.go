package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/schedule"
)

// mapsHashBytes is how much of the maps' hash is kept.
const mapsHashBytes = 8

// Settings are what must stay the same for two games' results to be comparable.
type Settings struct {
	Game    string `json:"game"`
	Rules   int    `json:"rules"`
	Seats   int    `json:"seats"`
	Seed    int64  `json:"seed"`
	BotSeed *int64 `json:"bot_seed,omitempty"`
	// Maps is a hash of the maps' texts.
	Maps          string            `json:"maps"`
	Options       map[string]string `json:"options,omitempty"`
	EngineOptions []string          `json:"engine_options,omitempty"`
	Limits        game.Limits       `json:"limits"`
	// Odds, Openings and Shuffle are as in schedule.Series.
	Odds     schedule.Odds `json:"odds,omitempty"`
	Openings int           `json:"openings,omitempty"`
	Shuffle  bool          `json:"shuffle,omitempty"`
	// StartTime and Memory are zero for their defaults.
	StartTime time.Duration `json:"start_time_ns,omitempty"`
	Memory    int64         `json:"memory_bytes,omitempty"`
	Ponder    bool          `json:"ponder,omitempty"`
	// Against lists the opponents of a gauntlet.
	Against []string `json:"against,omitempty"`
	// RoundFormat is Swiss or Knockout. It is empty for a contest without rounds.
	RoundFormat string `json:"format,omitempty"`
	// Seeded is set if an earlier contest gave the seeding. Top, unless it is 0, is how many of its best play.
	Seeded bool `json:"seeding,omitempty"`
	Top    int  `json:"top,omitempty"`
	// Ladder is set for a server's contest, in which players have unequal numbers of games.
	Ladder bool `json:"ladder,omitempty"`
}

// SettingsOf returns the settings of a series that is played with some number of seats.
func SettingsOf(series schedule.Series, seats int) Settings {
	return Settings{
		Game:    series.Game.Name,
		Rules:   series.Rules().Version,
		Seats:   seats,
		Seed:    series.Seed,
		BotSeed: series.BotSeed,
		Maps:    hashMaps(series.Maps),
		Options: series.Options,
		Limits:  series.Limits,

		Odds:     series.Odds,
		Openings: series.Openings,
		Shuffle:  series.Shuffle,
	}
}

func hashMaps(all []schedule.Map) string {
	var texts []byte
	for _, m := range all {
		texts = fmt.Appendf(texts, "%q", m.Text)
	}
	sum := sha256.Sum256(texts)
	return hex.EncodeToString(sum[:mapsHashBytes])
}

// CheckSame fails if a setting differs from an earlier run's. The error names one, as in "seed: 2, not 1".
//
// The settings are compared as JSON, so that the error spells them just as the plan's file does.
func (s Settings) CheckSame(earlier Settings) error {
	now, err := s.jsonFields()
	if err != nil {
		return err
	}
	before, err := earlier.jsonFields()
	if err != nil {
		return err
	}
	// Empty settings are left out of the JSON, so each side may have keys that the other lacks.
	keys := slices.Concat(slices.Sorted(maps.Keys(now)), slices.Sorted(maps.Keys(before)))
	for _, key := range keys {
		if !bytes.Equal(now[key], before[key]) {
			return fmt.Errorf("%s: %s, not %s", key, valueOrNone(now[key]), valueOrNone(before[key]))
		}
	}
	return nil
}

func (s Settings) jsonFields() (map[string]json.RawMessage, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	err = json.Unmarshal(data, &fields)
	return fields, err
}

func valueOrNone(value json.RawMessage) string {
	if len(value) == 0 {
		return "none"
	}
	return string(value)
}
