package search

import (
	"math/bits"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
)

// table is a transposition table. Different orders of moves often lead to the same
// position, and each deeper search meets those of the last one again.
type table struct {
	// entries has a power of two as its length.
	entries []entry
	// salt is mixed into every key.
	salt uint64
}

// entry is what is known of one position.
type entry struct {
	key uint64
	// estimate is a guess at the value, made without playing a move, and doubt is by how much it is usually wrong.
	// Until examined is set, they come from a glance, and largest is not known. See estimate.go.
	estimate int32
	doubt    int32
	largest  board.Move

	// These come from searching it to some depth. The value is then at least lower and at most upper.
	bestMove board.Move
	lower    int32
	upper    int32
	depth    int16
	// exact is set if every line of play that matters was followed to the end of the game.
	exact    bool
	examined bool
}

// reset makes the table as good as empty, with room for about so many nodes. It is kept no larger, because a
// program that has just started pays for each page of memory that it touches.
func (t *table) reset(nodes int) {
	const (
		minSize = 1 << 10
		maxSize = 1 << 19
		// Any large odd number would do.
		saltStep = 0x9e3779b97f4a7c15
	)
	size := 1 << bits.Len(uint(min(max(nodes, minSize), maxSize)-1))
	if size > cap(t.entries) {
		t.entries = make([]entry, size)
	}
	t.entries = t.entries[:size]
	// Changing every key is much faster than clearing the entries.
	t.salt += saltStep
}

// probe returns the entry of a position. If there is none, it returns an empty one with the right key.
func (t *table) probe(hash uint64) entry {
	key := hash + t.salt
	if found := t.slot(key); found.key == key {
		return *found
	}
	return entry{key: key}
}

func (t *table) store(e *entry) {
	*t.slot(e.key) = *e
}

// slot returns where a key belongs. The salt is taken off, so that earlier searches do not change which keys collide.
func (t *table) slot(key uint64) *entry {
	return &t.entries[(key-t.salt)&uint64(len(t.entries)-1)]
}

// settles reports whether the entry makes a search to some depth, between alpha and beta, needless.
func (e *entry) settles(depth, alpha, beta int) bool {
	// An entry that has never been searched has a depth of 0.
	if !e.exact && int(e.depth) < max(depth, 1) {
		return false
	}
	return int(e.lower) >= beta || int(e.upper) <= alpha || e.lower == e.upper
}

// value returns what the search that the entry settles would have returned.
func (e *entry) value(alpha int) int {
	if int(e.upper) <= alpha {
		return int(e.upper)
	}
	return int(e.lower)
}

// setBounds records the result of a search between alpha and beta. Only a result
// that lies between them is the true value. Any other is a bound on one side.
func (e *entry) setBounds(value, alpha, beta int) {
	e.lower = 0
	if value > alpha {
		e.lower = int32(value)
	}
	e.upper = int32(worth(e.largest))
	if value < beta {
		e.upper = int32(value)
	}
}
