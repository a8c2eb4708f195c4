package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/botcade/botcade/internal/lines"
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
	// PlayerOptions has the options that each player was given, as NAME=VALUE, by the player's name.
	PlayerOptions map[string][]string `json:"player_options,omitempty"`
	// Date is the day on which the game ended, such as 2026-12-31. Older records have none.
	Date string `json:"date,omitempty"`
	// Remark tells of anything unusual in how the game was run.
	Remark    string     `json:"remark,omitempty"`
	Decisions []Decision `json:"decisions"`
}

// Participant is a player of a recorded game, with its result.
type Participant struct {
	PlayerResult
	// Spec is the command-line argument that named the player.
	Spec string `json:"spec"`
	// Hash identifies the file or files that played.
	Hash string `json:"hash,omitempty"`
}

// recordFile is a Record as it is stored, with the fields that identify the kind of file.
type recordFile struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	*Record
}

// Result returns the outcome that the record states.
func (r *Record) Result() Result {
	players := make([]PlayerResult, len(r.Players))
	for i, p := range r.Players {
		players[i] = p.PlayerResult
	}
	return Result{
		Game:    r.Setup.Game,
		Seed:    r.Setup.Seed,
		Players: players,
	}
}

// Names returns the players' names by seat.
func (r *Record) Names() []string {
	names := make([]string, len(r.Players))
	for _, p := range r.Players {
		names[p.Seat] = p.Name
	}
	return names
}

// Encode returns the content of the record's file: JSON, with a line for each decision.
func (r *Record) Encode() ([]byte, error) {
	data, err := json.Marshal(recordFile{
		Format:  recordFormat,
		Version: recordVersion,
		Record:  r,
	})
	if err != nil {
		return nil, err
	}
	// JSON escapes the quotes inside strings, so this text is found only where a decision starts.
	const decisionStart = `{"seat":`
	data = bytes.ReplaceAll(data, []byte(decisionStart), []byte("\n"+decisionStart))
	return append(data, '\n'), nil
}

// ParseRecord reads the content of a record's file.
func ParseRecord(data []byte) (*Record, error) {
	text, err := lines.Decode(data)
	if err != nil {
		return nil, err
	}
	file := recordFile{Record: &Record{}}
	err = json.Unmarshal(text, &file)
	// The version is checked before the error, because a newer file may not fit these types.
	if file.Format == recordFormat && file.Version > recordVersion {
		return nil, fmt.Errorf("the record has version %d and this botcade reads up to %d; use a newer botcade",
			file.Version, recordVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("not a game record, or a damaged one: %w", err)
	}
	if file.Format != recordFormat || file.Version < 1 {
		return nil, errors.New("not a game record; `match --record DIR` writes them")
	}
	if !file.hasOnePlayerPerSeat() {
		return nil, errors.New("the record is damaged: it needs exactly one player in each seat")
	}
	if limits := len(file.Setup.SeatLimits); limits != 0 && limits != file.Setup.Seats {
		return nil, errors.New("the record is damaged: its seat_limits are not one for each seat")
	}
	return file.Record, nil
}

func (r *Record) hasOnePlayerPerSeat() bool {
	if len(r.Players) != r.Setup.Seats {
		return false
	}
	taken := make([]bool, r.Setup.Seats)
	for _, p := range r.Players {
		if p.Seat < 0 || p.Seat >= len(taken) || taken[p.Seat] {
			return false
		}
		taken[p.Seat] = true
	}
	return true
}
