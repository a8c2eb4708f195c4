// Package repeats tells whether games were played before, since a repeated game is no new evidence.
package repeats

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
)

// Fingerprint is the same for two games with the same start, moves and outcome, whoever played them.
// It is zero if it is not known.
type Fingerprint uint64

// FingerprintOf leaves out times and debug text, which differ even when the play does not.
func FingerprintOf(g *gamedef.Game, record *game.Record) (Fingerprint, error) {
	start, err := startOf(g, record.Setup)
	if err != nil {
		return 0, err
	}
	data := appendText(nil, start)
	for i := range record.Decisions {
		decision := &record.Decisions[i]
		data = appendNumber(data, decision.Seat)
		data = appendText(data, decision.Move)
	}
	// A fault has no move. What it cost shows in the outcome.
	for seat := range record.Players {
		for _, player := range record.Players {
			if player.Seat == seat {
				data = appendNumber(data, player.Score)
				data = appendNumber(data, player.Rank)
			}
		}
	}
	return Fingerprint(Hash(data)), nil
}

// startOf describes all that is settled before the first move.
func startOf(g *gamedef.Game, setup game.Setup) (string, error) {
	if g.HidesFuture {
		return fmt.Sprintf("%d %s", setup.Seed, setup.Map), nil
	}
	// Nothing is hidden, so a player sees the whole start, whether it came from a map or from the seed.
	state, err := g.Rules.New(setup)
	if err != nil {
		return "", err
	}
	view := state.View(0, game.Time{})
	return view.Intro() + view.Prompt(), nil
}

// appendText puts the length first, so that "ab" and "c" differ from "a" and "bc".
func appendText(data []byte, text string) []byte {
	data = appendNumber(data, len(text))
	return append(data, text...)
}

func appendNumber(data []byte, number int) []byte {
	return binary.AppendVarint(data, int64(number))
}

// Hash returns a number that stands for some data. It is the same on every machine.
func Hash(data []byte) uint64 {
	sum := sha256.Sum256(data)
	return binary.BigEndian.Uint64(sum[:])
}

// MarshalText writes hexadecimal digits, because some JSON readers would round so large a number.
func (f Fingerprint) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%016x", uint64(f)), nil
}

// UnmarshalText reads what MarshalText wrote.
func (f *Fingerprint) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 16, 64)
	*f = Fingerprint(number)
	return err
}
