package board

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/botcade/botcade/game/ballfight"
)

const (
	maxSide = ballfight.MaxSide
	// A word is a uint64, which holds eight cells. The balls of a column fit in usedWords of them.
	wordBytes = 8
	usedWords = 3
	usedBytes = usedWords * wordBytes
	// columnBytes leaves room to read whole words even from one cell further up. It is a power
	// of two, so y%columnBytes costs almost nothing, and it spares the compiler's checks on y.
	columnBytes = 32
)

// column holds the type of each ball from the bottom up, and then zeros.
type column = [columnBytes]uint8

// position is a board, laid out so that eight cells can be compared at once.
type position struct {
	// cells has an empty column after the last one with balls, so that each of those has a right neighbour.
	cells   [maxSide + 1]column
	heights [maxSide + 1]uint8
	// width counts the columns that hold balls.
	width int
	// tallest is the height of the highest column.
	tallest int
	balls   int
}

func positionOf(board *ballfight.Board) position {
	p := position{balls: board.Balls()}
	for x := 0; board.At(x, 0) != 0; x++ {
		for y := 0; board.At(x, y) != 0; y++ {
			p.cells[x][y] = uint8(board.At(x, y))
			p.heights[x]++
		}
		p.tallest = max(p.tallest, int(p.heights[x]))
		p.width++
	}
	return p
}

// rotateInto writes the position turned left and turned right. Either way each row becomes a column,
// and its balls fall together. So the right board is the left one, with columns and balls in reverse order.
func (p *position) rotateInto(left, right *position) {
	rows := p.tallest
	left.reset(p)
	right.reset(p)
	for y := range rows {
		fallen := &left.cells[rows-1-y]
		height := uint8(0)
		for x := range p.cells[:p.width] {
			// An empty cell is written too, and the next ball overwrites it. That is cheaper than a branch.
			ball := p.cells[x][y%columnBytes]
			fallen[height%columnBytes] = ball
			height += oneIfBall(ball)
		}
		left.heights[rows-1-y] = height
		right.heights[y] = height

		// Reading a word in one byte order and writing it in the other reverses eight cells at once.
		// The balls end up at the top of the used bytes, so the column is cut out from where they begin.
		var reversed [2 * columnBytes]uint8
		for word := range usedWords {
			cells := binary.LittleEndian.Uint64(fallen[wordBytes*word:])
			binary.BigEndian.PutUint64(reversed[usedBytes-wordBytes-wordBytes*word:], cells)
		}
		right.cells[y] = column(reversed[usedBytes-height:])
	}
}

// reset prepares empty columns for the balls of a position that is turned by a quarter.
func (p *position) reset(unturned *position) {
	p.width = unturned.tallest
	p.tallest = unturned.width
	p.balls = unturned.balls
	clear(p.cells[:p.width+1])
	p.heights[p.width] = 0
}

// oneIfBall returns 0 for an empty cell and 1 for a ball, without a branch: only a ball makes the sum overflow a byte.
func oneIfBall(cell uint8) uint8 {
	return uint8((uint(cell) + math.MaxUint8) >> 8)
}

// pop writes into next the position without a group. Balls fall, and empty columns close up.
func (p *position) pop(group *ballSet, next *position) {
	width, tallest, balls := 0, 0, 0
	for x := range p.width {
		target := &next.cells[width]
		*target = p.cells[x]
		height := p.heights[x]
		if group[x] != 0 {
			height = popFromColumn(target, height, group[x])
		}
		next.heights[width] = height
		tallest = max(tallest, int(height))
		balls += int(height)
		if height > 0 {
			width++
		}
	}
	next.cells[width] = column{}
	next.heights[width] = 0
	next.width = width
	next.tallest = tallest
	next.balls = balls
}

// popFromColumn takes out the balls that have a bit in popped, and returns the column's new height.
func popFromColumn(cells *column, height uint8, popped uint32) uint8 {
	// Each round takes out the lowest stretch of them.
	for popped != 0 {
		low := bits.TrailingZeros32(popped)
		length := bits.TrailingZeros32(^(popped >> low))
		// The zeros beyond the column's end fall too, and fill its top.
		var padded [2 * columnBytes]uint8
		*(*column)(padded[:]) = *cells
		copy(cells[low:], padded[low+length:])
		popped = popped >> (low + length) << low
		height -= uint8(length)
	}
	return height
}

// These are large odd numbers with well-mixed bits. Their exact values do not matter.
const (
	hashSeedA      = 0xa0761d6478bd642f
	hashSeedB      = 0xe7037ed1a0b428db
	hashMultiplier = 0x9e3779b97f4a7c15
)

// hash returns a number that is almost certainly different for any other position.
func (p *position) hash() uint64 {
	hash := uint64(p.width)
	for x := range p.width {
		bottom := binary.LittleEndian.Uint64(p.cells[x][:])
		middle := binary.LittleEndian.Uint64(p.cells[x][wordBytes:])
		top := binary.LittleEndian.Uint64(p.cells[x][2*wordBytes:])
		// Folding the two halves of a 128-bit product together mixes all the bits of both factors.
		high, low := bits.Mul64(hash^bottom^hashSeedA, middle^(top*hashMultiplier)^hashSeedB)
		hash = high ^ low
	}
	return hash
}
