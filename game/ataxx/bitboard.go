package ataxx

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares. Bit number s is 1 if Square s is in the set, so
// one operation on the number works on all the squares at once:
//
//	a | b    the squares in a or in b
//	a & b    the squares in both
//	a &^ b   the squares in a but not in b
//	a ^ b    the squares in just one of them
//
// A rank takes 8 bits, of which the last is always 0. Thanks to that gap, a square
// that is shifted off the side of the board does not land on the next rank.
type Bitboard uint64

// Board is all 49 squares. Each 7f is the seven squares of one rank.
const Board Bitboard = 0x7f_7f_7f_7f_7f_7f_7f

// Count is the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Has reports whether a square is in the set.
func (b Bitboard) Has(s Square) bool { return (b>>s)&1 != 0 }

// First is the lowest square. The statement b &= b-1 removes it from the set,
// because subtracting 1 clears the lowest bit that is set and changes none above it.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Grow returns the set together with every neighbour of its squares.
func (b Bitboard) Grow() Bitboard {
	// A shift by 1 moves every square one file sideways. Shifting that wider set by a
	// whole rank adds the squares above and below, and so the diagonal ones too.
	b |= b<<1 | b>>1
	return (b | b<<bitsPerRank | b>>bitsPerRank) & Board
}

// Squares visits the squares from a1 up: for s := range b.Squares() { … }.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		// Each round removes the lowest square, as First explains.
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
