package store

import (
	"encoding/json"
	"regexp"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/repeats"
)

// byteOrderMark is what some Windows editors put at the start of a file.
const byteOrderMark = "\ufeff"

// validID is strict because an ID becomes part of a file's path.
var validID = regexp.MustCompile(`^[0-9a-f]{8,64}$`)

// Result is one line of results.jsonl: a game's result, and its place in the contest.
type Result struct {
	game.Result
	// ID identifies the game, and names its record's file.
	ID string `json:"id"`
	// Index is the game's place in the schedule.
	Index int    `json:"index"`
	Map   string `json:"map,omitempty"`
	// Causes has the faults of each of Players. It ends with the last player who had any.
	Causes []faults.Tally `json:"causes,omitempty"`
	// Retried is set if the game was played again because the machine was busy.
	Retried bool `json:"retried,omitempty"`
	// Fingerprint shows whether two games went the same way. The first release did not store it.
	Fingerprint repeats.Fingerprint `json:"fingerprint,omitempty"`
	// Versions has the Entrant.Version of each of Players. Only a ladder stores it, and released ones did not.
	Versions []int `json:"versions,omitempty"`
}

// VersionOf returns the version of player i, counted from 1.
func (r *Result) VersionOf(i int) int {
	if i >= len(r.Versions) {
		return 1
	}
	return max(1, r.Versions[i])
}

// RecordPath returns the path of the game's record inside the contest's folder.
func (r *Result) RecordPath() string {
	return recordsFolder + "/" + r.ID + ".json"
}

func newResult(id string, index int, record *game.Record) *Result {
	result := &Result{
		Result:  record.Result(),
		ID:      id,
		Index:   index,
		Map:     record.Setup.MapName,
		Retried: record.Remark != "",
	}
	result.Causes = causesIn(record, result.RecordPath())
	return result
}

func causesIn(record *game.Record, recordPath string) []faults.Tally {
	var causes []faults.Tally
	for i, player := range record.Players {
		tally := faults.Of(record, player.Seat)
		if len(tally) == 0 {
			continue
		}
		// The details can be long, so a result only points to the record that has them.
		for j := range tally {
			tally[j].Detail = ""
			tally[j].Record = recordPath
		}
		// Earlier players without faults get an empty tally, so that this one lands at index i.
		for len(causes) < i {
			causes = append(causes, nil)
		}
		causes = append(causes, tally)
	}
	return causes
}

func parseResult(line []byte) (result Result, valid bool) {
	if err := json.Unmarshal(line, &result); err != nil {
		return Result{}, false
	}
	if !validID.MatchString(result.ID) || len(result.Players) == 0 || len(result.Causes) > len(result.Players) {
		return Result{}, false
	}
	for _, player := range result.Players {
		if player.Rank < 1 {
			return Result{}, false
		}
	}
	return result, true
}
