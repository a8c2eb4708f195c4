package store

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/files"
)

const (
	planFormat = "botcade-tournament"
	// Version 2 added rounds and seeding. A plan without them is still written as 1, for earlier botcades to read.
	planVersion      = 2
	plainPlanVersion = 1
)

// MaxShards is the most parts into which a tournament can be split.
const MaxShards = 100_000

// Plan says which contest a folder holds.
type Plan struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Settings `json:"settings"`
	// Games is how many games each table plays on each map.
	Games int `json:"games"`
	// Total counts the games of all shards together. It is 0 for a ladder, which has no end.
	Total int `json:"total"`
	// Rounds is the number of rounds of a Swiss or a knockout.
	Rounds int `json:"rounds,omitempty"`
	// Seeding is the ranking of an earlier contest, as it stood when this one began.
	Seeding []string `json:"seeding,omitempty"`
	// The folder holds part Shard of Shards, counted from 1.
	Shard     int       `json:"shard"`
	Shards    int       `json:"shards"`
	Sandboxed bool      `json:"sandboxed"`
	Entrants  []Entrant `json:"entrants"`
	// Skipped is what lay among the entries, but is not one.
	Skipped []Skipped `json:"skipped,omitempty"`
}

// Skipped is a file or a folder that was not taken for an entrant.
type Skipped struct {
	Name  string `json:"name"`
	Cause string `json:"cause"`
}

// Entrant is a bot that plays in the contest, or was meant to.
type Entrant struct {
	Name string `json:"name"`
	// Hash identifies the code that plays.
	Hash string `json:"hash,omitempty"`
	// Failed says why it could not play at all.
	Failed string `json:"failed,omitempty"`
	// Note says which file it is or starts in, where that could be mistaken.
	Note string `json:"note,omitempty"`
	// House is set for an opponent that the organiser supplies, which gets no rank.
	House bool `json:"house,omitempty"`

	// Version counts a ladder's entries under this name, from 1. Elsewhere it is 0, as are the fields below.
	Version int `json:"version,omitempty"`
	// Uploaded is set if the ladder's server plays it, and not its author's machine.
	Uploaded bool `json:"uploaded,omitempty"`
	// An entrant that is Hidden or Removed is in no standings, but its games still count for its rivals.
	Hidden  bool `json:"hidden,omitempty"`
	Removed bool `json:"removed,omitempty"`
}

// FindEntrant returns the entrant that has a name.
func (p *Plan) FindEntrant(name string) (Entrant, bool) {
	for _, entrant := range p.Entrants {
		if entrant.Name == name {
			return entrant, true
		}
	}
	return Entrant{}, false
}

// ReadPlan reads a folder's plan. It fails with fs.ErrNotExist if the folder has none.
func ReadPlan(dir string) (Plan, error) {
	path := filepath.Join(dir, planFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return Plan{}, fmt.Errorf("%s holds no tournament: %w", dir, err)
	}
	var plan Plan
	err = json.Unmarshal(data, &plan)
	// A newer version may not fit into a Plan. That is not damage, so the version is checked before the error.
	if plan.Version > planVersion {
		return Plan{}, fmt.Errorf("%s has version %d, and this botcade reads up to %d; use a newer botcade",
			path, plan.Version, planVersion)
	}
	validShard := 1 <= plan.Shard && plan.Shard <= plan.Shards && plan.Shards <= MaxShards
	if err != nil || plan.Format != planFormat || !validShard {
		return Plan{}, fmt.Errorf("%s is damaged; restore it, or use another --out", path)
	}
	return plan, nil
}

// WritePlan replaces the folder's plan.
func (f *Folder) WritePlan(plan Plan) error {
	plan.Format = planFormat
	plan.Version = plainPlanVersion
	if plan.RoundFormat != "" || plan.Seeded {
		plan.Version = planVersion
	}
	data, err := json.MarshalIndent(plan, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(f.path(planFile), append(data, '\n'))
}

// SeatWarning is empty unless the entrants do not sit in every seat equally often.
func (p *Plan) SeatWarning() string {
	if p.Ladder || p.Seats == 0 || p.Games%p.Seats == 0 {
		return ""
	}
	return fmt.Sprintf("With --games %d, the entrants do not sit in every seat equally often, and their names "+
		"decide who gets which. For fair points and ranks, give a multiple of %d.", p.Games, p.Seats)
}
