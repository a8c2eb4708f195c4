package ataxx

import (
	"math/bits"
	"sync/atomic"
)

// bound says which side of the true value a stored score lies on.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// entry is one word, so that threads share the table without locks:
// 26 bits of key, 12 of move, 16 of score, 8 of depth and 2 of bound.
type entry uint64

func (e entry) move() move   { return move(e >> 26 & 0xfff) }
func (e entry) score() int   { return int(int16(e >> 10)) }
func (e entry) depth() int   { return int(uint8(e >> 2)) }
func (e entry) bound() bound { return bound(e & 3) }

// table is the transposition table.
type table []atomic.Uint64

func newTable(megabytes int) table { return make(table, megabytes<<20/8) }

func (t table) slot(hash uint64) *atomic.Uint64 {
	index, _ := bits.Mul64(hash, uint64(len(t)))
	return &t[index]
}

// probe returns what is known of a position: with no bound and no move, if nothing is.
func (t table) probe(hash uint64) entry {
	if e := t.slot(hash).Load(); e>>38 == hash&(1<<26-1) {
		return entry(e)
	}
	return entry(noMove) << 26
}

func (t table) store(hash uint64, m move, score, depth int, b bound) {
	t.slot(hash).Store(hash<<38 | uint64(m)<<26 | uint64(uint16(score))<<10 | uint64(uint8(depth))<<2 | uint64(b))
}
