package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/files"
)

// These are the formats of a contest that is played in rounds.
const (
	Swiss    = "swiss"
	Knockout = "knockout"
)

const (
	roundsFile    = "rounds.json"
	roundsVersion = 1
)

// Rounds is how a Swiss or a knockout has gone so far. It is worked out from the results, on every run.
type Rounds struct {
	Version int `json:"version"`
	// Format is Swiss or Knockout.
	Format string `json:"format"`
	// Seeding has all who compete, the top seed first. Any other name at a table is a bot that fills a seat.
	Seeding []string `json:"seeding"`
	// Rounds has those that are over.
	Rounds []Round `json:"rounds"`
	// Ranking has all of Seeding, best first.
	Ranking  []Ranked `json:"ranking"`
	Finished bool     `json:"finished"`
}

// Round is one round. A knockout's tables are in the order of its bracket.
type Round struct {
	// Title is such as "Round 2" or "Semi-finals".
	Title  string       `json:"title"`
	Tables []RoundTable `json:"tables"`
	Byes   []string     `json:"byes,omitempty"`
}

// RoundTable is the outcome of the games among some entrants in one round.
type RoundTable struct {
	// Names are best first. Points and Scores are in the same order, and are sums over the table's games.
	Names  []string  `json:"names"`
	Points []float64 `json:"points"`
	Scores []int     `json:"scores"`
	// Through are those who go on in a knockout. At the final's table, it is the winner.
	Through []string `json:"through,omitempty"`
	// Games are IDs of results, and Deciding is the one to show.
	Games    []string `json:"games"`
	Deciding string   `json:"deciding"`
	// Tiebreak is a sentence, if the points alone did not say who goes on.
	Tiebreak string `json:"tiebreak,omitempty"`
}

// Ranked is an entrant's place.
type Ranked struct {
	Name string `json:"name"`
	Rank int    `json:"rank"`
	// Points are for places at tables and for byes in a Swiss. In a knockout they are those of the games.
	Points float64 `json:"points"`
	// Buchholz is the sum of the Points of the rivals that it met in a Swiss.
	Buchholz float64 `json:"buchholz"`
	// Score adds up the scores of all its games.
	Score int `json:"score"`
	// Reached is "Winner", or the title of the last round that it came to in a knockout.
	Reached string `json:"reached,omitempty"`
}

// ReadRounds returns nil for a folder without rounds.
func ReadRounds(dir string) (*Rounds, error) {
	path := filepath.Join(dir, roundsFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var rounds Rounds
	err = json.Unmarshal(trimLine(data), &rounds)
	if rounds.Version > roundsVersion {
		return nil, fmt.Errorf("%s has version %d, and this botcade reads up to %d; use a newer botcade",
			path, rounds.Version, roundsVersion)
	}
	if err != nil || !rounds.isValid() {
		return nil, fmt.Errorf("%s is damaged; the tournament's command writes it again", path)
	}
	return &rounds, nil
}

// NeedRounds is ReadRounds for a folder whose plan says that it has rounds.
func NeedRounds(dir string) (*Rounds, error) {
	rounds, err := ReadRounds(dir)
	if err == nil && rounds == nil {
		return nil, fmt.Errorf("%s lacks its %s; the tournament's command writes that again", dir, roundsFile)
	}
	return rounds, err
}

func (r *Rounds) isValid() bool {
	for _, round := range r.Rounds {
		for _, table := range round.Tables {
			if !table.isValid() {
				return false
			}
		}
	}
	isKnownFormat := r.Format == Swiss || r.Format == Knockout
	return r.Version >= 1 && isKnownFormat && len(r.Ranking) == len(r.Seeding)
}

func (t *RoundTable) isValid() bool {
	for _, id := range t.Games {
		if !validID.MatchString(id) {
			return false
		}
	}
	seats := len(t.Names)
	return seats >= 2 && len(t.Points) == seats && len(t.Scores) == seats && slices.Contains(t.Games, t.Deciding)
}

// WriteRounds replaces the folder's rounds.
func (f *Folder) WriteRounds(rounds Rounds) error {
	rounds.Version = roundsVersion
	data, err := json.MarshalIndent(rounds, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(f.path(roundsFile), append(data, '\n'))
}
