package referee

import (
	"errors"
	"fmt"

	"github.com/botcade/botcade/game"
)

// Verify referees a record again. It fails unless every decision is legal, and the game ends with the result that
// the record states.
func Verify(rules Rules, record *game.Record) error {
	if err := rules.CheckVersion(record.Rules); err != nil {
		return fmt.Errorf("the record %w", err)
	}
	rules.Version = record.Rules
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
	if err := checkSilences(rules, record); err != nil {
		return err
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

// checkSilences fails if a player is silent anywhere but in a pause. The decisions' seats must be right.
func checkSilences(rules Rules, record *game.Record) error {
	mayBeSilent := make([]bool, record.Setup.Seats)
	for n, d := range record.Decisions {
		if !d.Silent {
			mayBeSilent[d.Seat] = beginsPause(d) && rules.MaxSilence() > 0
			continue
		}
		if !mayBeSilent[d.Seat] || d.Move != rules.Pauses.Move || d.Fault != nil {
			return fmt.Errorf("decision %d is marked as silent, but it is no wait for a late answer", n+1)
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
