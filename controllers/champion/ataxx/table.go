package ataxx

import (
	"math/bits"
	"sync/atomic"
)

// table is a transposition table. Different orders of moves often lead to the
// same position, and the table saves searching it again. Each element is an entry.
type table []atomic.Uint64

func newTable(megabytes int) table {
	const (
		megabyte   = 1 << 20
		entryBytes = 8
	)
	return make(table, megabytes*megabyte/entryBytes)
}

// slot returns the place of a position. Many positions share it, and the last one to be stored wins.
func (t table) slot(hash uint64) *atomic.Uint64 {
	// The upper half of this 128-bit product is less than len(t). That is faster than hash % len(t).
	index, _ := bits.Mul64(hash, uint64(len(t)))
	return &t[index]
}

// probe returns what is known of a position. If nothing is, the entry has noBound and noMove.
func (t table) probe(hash uint64) entry {
	word := t.slot(hash).Load()
	if word>>keyShift == hash&keyMask {
		return entry(word)
	}
	return entry(noMove) << moveShift
}

func (t table) store(hash uint64, m move, score, depth int, b bound) {
	word := hash<<keyShift |
		uint64(m)<<moveShift |
		uint64(uint16(score))<<scoreShift |
		uint64(uint8(depth))<<depthShift |
		uint64(b)
	t.slot(hash).Store(word)
}

// entry is the result of one search. It is packed into one word, so that threads can share the table
// without locks. From the highest bits to the lowest it holds a key, the best move, the score, the depth
// and the bound. The key is the low bits of the hash, and tells apart the positions that share a slot.
type entry uint64

const (
	boundBits = 2
	depthBits = 8
	scoreBits = 16
	keyBits   = 64 - keyShift

	depthShift = boundBits
	scoreShift = depthShift + depthBits
	moveShift  = scoreShift + scoreBits
	keyShift   = moveShift + moveBits

	boundMask = 1<<boundBits - 1
	keyMask   = 1<<keyBits - 1
)

func (e entry) move() move {
	return move((e >> moveShift) & moveMask)
}

func (e entry) score() int {
	return int(int16(e >> scoreShift))
}

func (e entry) depth() int {
	return int(uint8(e >> depthShift))
}

func (e entry) bound() bound {
	return bound(e & boundMask)
}

// isMuchDeeperThan reports whether the entry is worth more than the result of a new search to some depth.
// That is common when threads share the table, and one is ahead of another.
func (e entry) isMuchDeeperThan(depth int) bool {
	const much = 4
	return e.depth() >= depth+much
}

// bound says what a stored score tells about the true one.
type bound uint8

const (
	noBound bound = 0
	// lowerBound means that the true score is at least the stored one, and upperBound that it is at most that.
	lowerBound bound = 1
	upperBound bound = 2
	exact            = lowerBound | upperBound
)

// boundOf returns what a score tells, if it came from a search between alpha and beta.
func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return lowerBound
	case score <= alpha:
		return upperBound
	default:
		return exact
	}
}

// isOutsideWindow reports whether a stored score proves that the true one is not between alpha and beta.
func (b bound) isOutsideWindow(score, alpha, beta int) bool {
	if b&lowerBound != 0 && score >= beta {
		return true
	}
	return b&upperBound != 0 && score <= alpha
}

// scoreToTable counts the plies to a win or a loss from this position, instead
// of from the root. The position may be met again at another ply.
func scoreToTable(score, ply int) int {
	switch {
	case score > decidedScore:
		return score + ply
	case score < -decidedScore:
		return score - ply
	default:
		return score
	}
}

// scoreFromTable undoes scoreToTable.
func scoreFromTable(score, ply int) int {
	return scoreToTable(score, -ply)
}
