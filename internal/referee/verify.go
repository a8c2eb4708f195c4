package referee

import (
	"errors"
	"fmt"

	"github.com/botcade/botcade/game"
)

// Verify referees a record again. It fails unless every decision is legal, and the game ends with the result that
// the record states.
func Verify(rules Rules, record *game.Record) error {
	if record.Rules != rules.Version {
		return fmt.Errorf("the record was made under rules version %d, and this botcade has version %d; "+
			"use the botcade that made it", record.Rules, rules.Version)
	}
	cursor, err := NewCursor(rules, record.Setup)
	if err != nil {
		return fmt.Errorf("the record's map or set-up is damaged: %w", err)
	}
	for !cursor.State.Over() {
		if err := checkNextStep(cursor, record.Decisions); err != nil {
			return err
		}
		cursor.Advance(record.Decisions)
	}
	if cursor.Played != len(record.Decisions) {
		return fmt.Errorf("the game ends after %d decisions, but the record has %d",
			cursor.Played, len(record.Decisions))
	}
	for _, stated := range record.Players {
		got := cursor.result(stated.Name, stated.Seat)
		if got != stated.PlayerResult {
			return fmt.Errorf("the record gives %s score %d, rank %d and %d faults, but its moves give %d, %d and %d",
				stated.Name, stated.Score, stated.Rank, stated.Faults, got.Score, got.Rank, got.Faults)
		}
	}
	return nil
}

func checkNextStep(cursor *Cursor, all []game.Decision) error {
	for i, seat := range cursor.Deciding() {
		n := cursor.Played + i
		if n >= len(all) {
			return errors.New("the record stops before the game's end")
		}
		d := all[n]
		if d.Seat != seat {
			return fmt.Errorf("decision %d is seat %d's, but seat %d is to decide", n+1, d.Seat, seat)
		}
		if d.Fault != nil {
			continue
		}
		if _, err := cursor.State.Check(d.Move); err != nil {
			return fmt.Errorf("decision %d: %w", n+1, err)
		}
	}
	return nil
}
