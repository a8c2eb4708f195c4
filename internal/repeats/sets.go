package repeats

import (
	"encoding/binary"

	"github.com/botcade/botcade/game"
)

// Game is a result, with the fingerprint of its play.
type Game struct {
	game.Result
	Fingerprint Fingerprint
}

// Counter counts sets of games, and how many of them differ.
type Counter struct {
	Played, Different int
	// LastNew is what Played was at the latest set that was no repeat.
	LastNew int
	seen    Seen
}

// Add takes a whole set, with its games in any order. It reports whether the set differs from all earlier ones.
func (c *Counter) Add(set []Game) bool {
	// A sum does not depend on the order.
	var sum uint64
	for _, g := range set {
		sum += g.hash()
	}
	c.Played++
	isNew := c.seen.Add(sum)
	if isNew {
		c.Different++
		c.LastNew = c.Played
	}
	return isNew
}

// Repeated returns the number of sets that were the same as an earlier one.
func (c *Counter) Repeated() int {
	return c.Played - c.Different
}

// hash stands for the play, and for who sat where. Without a fingerprint, each seed is taken for a new game.
func (g Game) hash() uint64 {
	data := make([]byte, 0, 128)
	data = binary.AppendUvarint(data, uint64(g.Fingerprint))
	if g.Fingerprint == 0 {
		data = binary.AppendVarint(data, g.Seed)
	}
	for seat := range g.Players {
		for _, player := range g.Players {
			if player.Seat == seat {
				data = appendText(data, player.Name)
			}
		}
	}
	return Hash(data)
}
