package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/botcade/botcade/game/internal/lines"
)

const (
	recordFormat  = "botcade-record"
	recordVersion = 1
)

// Record is a whole game. It needs no other file to be replayed.
type Record struct {
	// Rules is the version of the game's rules that refereed it.
	Rules   int           `json:"rules"`
	Setup   Setup         `json:"setup"`
	Players []Participant `json:"players"`
	// Remark tells of anything unusual in how the game was run.
	Remark    string     `json:"remark,omitempty"`
	Decisions []Decision `json:"decisions"`
}

// Participant is a player of a recorded game, with its result.
type Participant struct {
	PlayerResult
	// Spec is the PLAYER argument that named it.
	Spec string `json:"spec"`
	// Hash identifies the file or files that played.
	Hash string `json:"hash,omitempty"`
}

type recordFile struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	*Record
}

// Result returns the outcome that the record states.
func (r *Record) Result() Result {
	result := Result{Game: r.Setup.Game, Seed: r.Setup.Seed, Players: make([]PlayerResult, len(r.Players))}
	for i, p := range r.Players {
		result.Players[i] = p.PlayerResult
	}
	return result
}

// Names returns the players' names by seat.
func (r *Record) Names() []string {
	names := make([]string, len(r.Players))
	for _, p := range r.Players {
		names[p.Seat] = p.Name
	}
	return names
}

// Encode returns the record's file: JSON with a line for each decision.
func (r *Record) Encode() ([]byte, error) {
	data, err := json.Marshal(recordFile{recordFormat, recordVersion, r})
	if err != nil {
		return nil, err
	}
	// Quotes inside strings are escaped, so this matches only where a decision starts.
	return append(bytes.ReplaceAll(data, []byte(`{"seat":`), []byte("\n"+`{"seat":`)), '\n'), nil
}

// ParseRecord reads a record's file.
func ParseRecord(data []byte) (*Record, error) {
	data, err := lines.Decode(data)
	if err != nil {
		return nil, err
	}
	file := recordFile{Record: &Record{}}
	err = json.Unmarshal(data, &file)
	switch {
	case file.Format == recordFormat && file.Version > recordVersion:
		return nil, fmt.Errorf("the record has version %d and this botcade reads up to %d; use a newer botcade", file.Version, recordVersion)
	case err != nil:
		return nil, fmt.Errorf("not a game record, or a damaged one: %w", err)
	case file.Format != recordFormat || file.Version < 1:
		return nil, errors.New("not a game record; `match --record DIR` writes them")
	case !file.seatsEveryone():
		return nil, errors.New("the record is damaged: it needs exactly one player in each seat")
	}
	return file.Record, nil
}

func (r *Record) seatsEveryone() bool {
	taken := make([]bool, len(r.Players))
	for _, p := range r.Players {
		if p.Seat < 0 || p.Seat >= len(taken) || taken[p.Seat] {
			return false
		}
		taken[p.Seat] = true
	}
	return len(taken) == r.Setup.Seats
}
