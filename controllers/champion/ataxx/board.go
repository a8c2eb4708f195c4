package ataxx

import (
	"math/bits"

	"github.com/botcade/botcade/game/ataxx"
)

// board is a position from the side to move, small enough to pass in registers.
type board struct {
	us, them, empty ataxx.Bitboard
	// quiet counts the half-moves since a copy.
	quiet int
}

func boardOf(p ataxx.Position) board {
	return board{p.Stones[p.Turn], p.Stones[p.Turn.Other()], p.Empty(), p.HalfMoves}
}

// move is a source in six bits above a target. They are equal in a copy.
type move uint16

// noMove uses the eighth file, so it is never legal.
const noMove move = 7<<6 | 7

func newMove(from, to ataxx.Square) move { return move(from)<<6 | move(to) }
func (m move) from() ataxx.Square        { return ataxx.Square(m >> 6 & 63) }
func (m move) to() ataxx.Square          { return ataxx.Square(m & 63) }
func (m move) isJump() bool              { return m.from() != m.to() }
func (m move) public() ataxx.Move        { return ataxx.Move{From: m.from(), To: m.to()} }

// play makes any move but the pass.
func (b board) play(m move) board {
	changed, flips := m.from().Bit()|m.to().Bit(), m.to().Near()&b.them
	next := board{b.them ^ flips, b.us ^ changed ^ flips, b.empty ^ changed, 0}
	if m.isJump() {
		next.quiet = b.quiet + 1
	}
	return next
}

func (b board) passed() board { return board{b.them, b.us, b.empty, b.quiet + 1} }

// allows checks a move from the table, which may belong to another position.
func (b board) allows(m move) bool {
	if m.isJump() {
		return b.empty.Has(m.to()) && (b.us & m.to().Far()).Has(m.from())
	}
	return b.empty.Has(m.to()) && b.us&m.to().Near() != 0
}

// lead is the side to move's stones less the rival's.
func (b board) lead() int { return b.us.Count() - b.them.Count() }

func (b board) targets() ataxx.Bitboard { return b.us.Grow().Grow() & b.empty }

func (b board) hash() uint64 {
	high, low := bits.Mul64(uint64(b.us)^0xa0761d6478bd642f, uint64(b.them)^0xe7037ed1a0b428db)
	high, low = bits.Mul64(high^low^uint64(b.empty), 0x8ebc6af09c88c6e3)
	return high ^ low
}
