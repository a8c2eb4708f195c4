package ataxx

// Size is the number of files (columns) and of ranks (rows).
const Size = 7

const (
	// bitsPerRank is one more than Size, which leaves an unused square at the end of each rank.
	bitsPerRank = 8
	// bitboardBits is the number of bits in a Bitboard.
	bitboardBits = 64
)

// Square is a cell: 8×rank + file, both from 0. a1 is the bottom left.
type Square uint8

// SquareAt returns the square of a file and a rank, from 0.
func SquareAt(file, rank int) Square { return Square(bitsPerRank*rank + file) }

// File is the square's column, from 0 on the left.
func (s Square) File() int { return int(s % bitsPerRank) }

// Rank is the square's row, from 0 at the bottom.
func (s Square) Rank() int { return int(s / bitsPerRank) }

// String returns the square's name, such as "f2".
func (s Square) String() string {
	letter := 'a' + byte(s.File())
	digit := '1' + byte(s.Rank())
	return string([]byte{letter, digit})
}

// In the next three methods, "% bitboardBits" changes no real square. It shows the compiler
// that the number is in range, which saves a check in the inner loop of every search.

// Bit returns the set that holds only this square.
func (s Square) Bit() Bitboard { return 1 << (s % bitboardBits) }

// Near returns the square's neighbours, which a copy reaches. There are up to 8.
func (s Square) Near() Bitboard { return nearSquares[s%bitboardBits] }

// Far returns the squares two away, which a jump reaches. There are up to 16.
func (s Square) Far() Bitboard { return farSquares[s%bitboardBits] }

// These tables are worked out once, so that Near and Far only have to look their answer up.
var (
	nearSquares = squaresAtDistance(1)
	farSquares  = squaresAtDistance(2)
)

// squaresAtDistance returns, for each square, the ring of squares that are a number of steps from it.
func squaresAtDistance(distance int) [bitboardBits]Bitboard {
	var rings [bitboardBits]Bitboard
	for s := range Board.Squares() {
		closer := s.Bit()
		for range distance - 1 {
			closer = closer.Grow()
		}
		rings[s] = closer.Grow() &^ closer
	}
	return rings
}
