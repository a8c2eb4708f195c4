package ataxx

import (
	"math/bits"

	"github.com/botcade/botcade/game/ataxx"
)

// board is a position as the side to move sees it. It has only four words,
// so Go passes it in registers. Each Bitboard is a set of squares, one bit each.
type board struct {
	us    ataxx.Bitboard
	them  ataxx.Bitboard
	empty ataxx.Bitboard
	// halfMoves counts the moves since the last copy. Too many make a draw.
	halfMoves int
}

func boardOf(position ataxx.Position) board {
	return board{
		us:        position.Stones[position.Turn],
		them:      position.Stones[position.Turn.Other()],
		empty:     position.Empty(),
		halfMoves: position.HalfMoves,
	}
}

// play returns the board after any move but the pass, as the rival sees it.
func (b board) play(m move) board {
	// With ^ the target is filled and the source of a jump is emptied. In a copy both are the same square.
	changed := m.from().Bit() | m.to().Bit()
	flips := m.to().Near() & b.them
	next := board{
		us:    b.them ^ flips,
		them:  b.us ^ changed ^ flips,
		empty: b.empty ^ changed,
	}
	if m.isJump() {
		next.halfMoves = b.halfMoves + 1
	}
	return next
}

// pass returns the board after a pass, as the rival sees it.
func (b board) pass() board {
	return board{
		us:        b.them,
		them:      b.us,
		empty:     b.empty,
		halfMoves: b.halfMoves + 1,
	}
}

// isLegal checks a move from the table, which may belong to another position.
func (b board) isLegal(m move) bool {
	if !b.empty.Has(m.to()) {
		return false
	}
	if m.isJump() {
		return (b.us & m.to().Far()).Has(m.from())
	}
	return b.us&m.to().Near() != 0
}

// lead returns how many more stones the side to move has than its rival.
func (b board) lead() int {
	return b.us.Count() - b.them.Count()
}

// targets returns the free squares that the side to move can reach, which are at most two steps from its stones.
func (b board) targets() ataxx.Bitboard {
	return b.us.Grow().Grow() & b.empty
}

// winsByCopying reports whether the side to move can end the game ahead by copies alone, and how many it takes.
// That needs a rival who has no move. As a copy leaves no gap, it then never gets one.
func (b board) winsByCopying() (copies int, wins bool) {
	if b.pass().targets() != 0 {
		return 0, false
	}
	for next := b.us.Grow() & b.empty; next != 0; next = b.us.Grow() & b.empty {
		b.us |= next
		b.empty &^= next
		copies += next.Count()
	}
	// The copies flip nothing, or the rival could have reached their squares.
	return copies, b.targets() == 0 && b.lead() > 0
}

// hash returns a number that is almost certainly different for any other arrangement of stones.
func (b board) hash() uint64 {
	// These are large odd numbers with well-mixed bits. Their exact values do not matter.
	const (
		seedUs     = 0xa0761d6478bd642f
		seedThem   = 0xe7037ed1a0b428db
		multiplier = 0x8ebc6af09c88c6e3
	)
	// Folding the two halves of a 128-bit product together mixes all the bits of both factors.
	high, low := bits.Mul64(uint64(b.us)^seedUs, uint64(b.them)^seedThem)
	high, low = bits.Mul64(high^low^uint64(b.empty), multiplier)
	return high ^ low
}
