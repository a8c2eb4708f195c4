package ataxx

import "github.com/botcade/botcade/game/ataxx"

// move packs a source square above a target square. They are the same square in a copy.
type move uint16

const (
	squareBits = 6
	// squareCount is the number of bits in a Bitboard. Only 49 of them are on the board.
	squareCount = 1 << squareBits
	squareMask  = squareCount - 1

	moveBits = 2 * squareBits
	moveMask = 1<<moveBits - 1

	// noMove is a copy to a square in the eighth file, which is off the board. So it is never legal.
	noMove move = ataxx.Size<<squareBits | ataxx.Size
)

func newMove(from, to ataxx.Square) move {
	return move(from)<<squareBits | move(to)
}

func (m move) from() ataxx.Square {
	return ataxx.Square((m >> squareBits) & squareMask)
}

func (m move) to() ataxx.Square {
	return ataxx.Square(m & squareMask)
}

func (m move) isJump() bool {
	return m.from() != m.to()
}

// gameMove unpacks the move into the type that the game's rules use.
func (m move) gameMove() ataxx.Move {
	return ataxx.Move{
		From: m.from(),
		To:   m.to(),
	}
}

// rankedMove packs a rank above a move, so that a more promising move is simply a larger number.
type rankedMove int32

func newRankedMove(m move, rank int) rankedMove {
	return rankedMove(rank<<moveBits) | rankedMove(m)
}

func (r rankedMove) move() move {
	return move(r & moveMask)
}

func (r rankedMove) rank() int {
	return int(r >> moveBits)
}
