// Package ataxx holds the rules of Ataxx, FEN, PGN, and the text of the UAI protocol.
package ataxx

import (
	"iter"
	"math/bits"
)

// RulesVersion changes when the same moves would give another game.
const RulesVersion = 1

// Size is the number of files and of ranks.
const Size = 7

// Square is a cell: 8×rank + file, both from 0. a1 is the bottom left.
type Square uint8

// SquareAt returns the square of a file and a rank, from 0.
func SquareAt(file, rank int) Square { return Square(8*rank + file) }

// File is the square's column, from 0 on the left.
func (s Square) File() int { return int(s % 8) }

// Rank is the square's row, from 0 at the bottom.
func (s Square) Rank() int { return int(s / 8) }

func (s Square) String() string { return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())}) }

// Bit is the set of this square alone.
func (s Square) Bit() Bitboard { return 1 << (s % 64) }

// Near is the up to 8 neighbours, which a copy reaches.
func (s Square) Near() Bitboard { return near[s%64] }

// Far is the up to 16 squares two away, which a jump reaches.
func (s Square) Far() Bitboard { return far[s%64] }

var near, far = func() (near, far [64]Bitboard) {
	for s := range Board.Squares() {
		near[s] = s.Bit().Grow() &^ s.Bit()
		far[s] = s.Bit().Grow().Grow() &^ s.Bit().Grow()
	}
	return near, far
}()

// Bitboard is a set of squares, one bit each. The eighth file is always empty,
// so shifting sideways cannot wrap.
type Bitboard uint64

// Board is all 49 squares.
const Board Bitboard = 0x7f7f7f7f7f7f7f

// Count is the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Has reports whether a square is in the set.
func (b Bitboard) Has(s Square) bool { return b>>s&1 != 0 }

// First is the lowest square. b &= b-1 removes it.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Grow adds every neighbour.
func (b Bitboard) Grow() Bitboard {
	b |= b<<1 | b>>1
	return (b | b<<8 | b>>8) & Board
}

// Squares visits the squares from a1 up.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
