// Package store is a contest's folder on disk: its plan, its results and its records.
package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/schedule"
)

const (
	planFile    = "tournament.json"
	planFormat  = "botcade-tournament"
	planVersion = 1
)

// Plan says what a folder's contest is.
type Plan struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Settings `json:"settings"`
	// Games is for each table on each map. Total is for all shards together, and 0 for a ladder.
	Games int `json:"games"`
	Total int `json:"total"`
	// Shard counts from 1.
	Shard     int       `json:"shard"`
	Shards    int       `json:"shards"`
	Sandboxed bool      `json:"sandboxed"`
	Entrants  []Entrant `json:"entrants"`
}

// Settings must stay the same for results to be comparable.
type Settings struct {
	Game  string `json:"game"`
	Rules int    `json:"rules"`
	Seats int    `json:"seats"`
	Seed  int64  `json:"seed"`
	// Maps is a hash of the maps' texts.
	Maps          string            `json:"maps"`
	Options       map[string]string `json:"options,omitempty"`
	EngineOptions []string          `json:"engine_options,omitempty"`
	Limits        game.Limits       `json:"limits"`
	Against       []string          `json:"against,omitempty"`
	// Ladder is set for a server's standing contest, in which players have unequal numbers of games.
	Ladder bool `json:"ladder,omitempty"`
}

// Entrant is someone who plays, or was meant to.
type Entrant struct {
	Name string `json:"name"`
	Hash string `json:"hash,omitempty"`
	// Failed is why it could not play at all.
	Failed string `json:"failed,omitempty"`
	// House is set for an opponent that is not ranked.
	House bool `json:"house,omitempty"`
}

// Difference names the first setting that differs from an earlier run's, or returns "".
func (s Settings) Difference(earlier Settings) string {
	fields := func(s Settings) (byName map[string]json.RawMessage) {
		data, _ := json.Marshal(s)
		_ = json.Unmarshal(data, &byName)
		return byName
	}
	now, before := fields(s), fields(earlier)
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(now)), slices.Sorted(maps.Keys(before))) {
		if a, b := string(now[name]), string(before[name]); a != b {
			return fmt.Sprintf("%s: %s, not %s", name, cmp.Or(a, "none"), cmp.Or(b, "none"))
		}
	}
	return ""
}

// ReadPlan fails with fs.ErrNotExist for a folder that has no contest.
func ReadPlan(dir string) (Plan, error) {
	var plan Plan
	file := filepath.Join(dir, planFile)
	data, err := os.ReadFile(file)
	if err != nil {
		return plan, fmt.Errorf("%s holds no tournament: %w", dir, err)
	}
	err = json.Unmarshal(data, &plan)
	switch {
	case plan.Version > planVersion:
		return plan, fmt.Errorf("%s has version %d, and this botcade reads up to %d; use a newer botcade", file, plan.Version, planVersion)
	case err != nil || plan.Format != planFormat || plan.Shard < 1 || plan.Shard > plan.Shards || plan.Shards > MaxShards:
		return plan, fmt.Errorf("%s is damaged; restore it, or use another --out", file)
	}
	return plan, nil
}

// MaxShards bounds --shard.
const MaxShards = 100_000

// WritePlan replaces the folder's plan.
func (s *Folder) WritePlan(plan Plan) error {
	plan.Format, plan.Version = planFormat, planVersion
	data, err := json.MarshalIndent(plan, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(filepath.Join(s.Dir, planFile), append(data, '\n'))
}

// SettingsOf returns the settings of a series.
func SettingsOf(s schedule.Series, seats int) Settings {
	sum := sha256.New()
	for _, m := range s.Maps {
		fmt.Fprintf(sum, "%q", m.Text)
	}
	return Settings{Game: s.Game.Name, Rules: s.Game.Rules.Version, Seats: seats, Seed: s.Seed, Maps: hex.EncodeToString(sum.Sum(nil)[:8]), Options: s.Options, Limits: s.Limits}
}
