package ballfight

import "slices"

// RulesVersion changes when the same seed and moves would give another game.
const RulesVersion = 1

// Limits of a board.
const (
	// MaxSide is the most columns, and the most rows.
	MaxSide = 20
	// MaxTypes is the most types of ball.
	MaxTypes = 255

	maxCells = MaxSide * MaxSide
)

// noBall is what an empty cell holds. The types of ball are numbered from 1.
const noBall = 0

// Board is a settled board: no ball hangs in the air, and the empty columns are on the right.
// (0, 0) is the bottom left corner, and x is the column.
//
// It is a plain value: copy it to look ahead, and compare it with ==.
type Board struct {
	// cells holds the type of each ball, as cells[x][y].
	cells [MaxSide][MaxSide]uint8
	// heights holds the number of balls in each column.
	heights       [MaxSide]uint8
	width, height uint8
	// minGroupMinusOne is stored instead of MinGroup, so that its zero value gives the usual rules.
	minGroupMinusOne uint16
}

// Size returns the number of columns and of rows, empty ones too.
func (b *Board) Size() (width, height int) { return int(b.width), int(b.height) }

// At returns the type of a ball, from 1, or 0 for an empty cell or one off the board.
func (b *Board) At(x, y int) int {
	// A negative number is huge as a uint, so one comparison checks both ends of the range.
	if uint(x) >= MaxSide || uint(y) >= MaxSide {
		return noBall
	}
	return int(b.cells[x][y])
}

// Balls counts the balls.
func (b *Board) Balls() int {
	balls := 0
	for _, height := range b.heights {
		balls += int(height)
	}
	return balls
}

// MinGroup is the size of the smallest group that pops.
func (b *Board) MinGroup() int { return int(b.minGroupMinusOne) + 1 }

// setMinGroup takes any size below 1 as 1, so that Options need not set it.
func (b *Board) setMinGroup(size int) {
	b.minGroupMinusOne = uint16(max(0, size-1))
}

// Turned returns the board after a rotation, settled.
func (b *Board) Turned(r Rotation) Board {
	if r != Left && r != Right {
		return *b
	}
	turned := Board{
		width:            b.height,
		height:           b.width,
		minGroupMinusOne: b.minGroupMinusOne,
	}
	// Each row becomes a column. The balls are stacked up lowest first, so nothing is left to fall.
	if r == Left {
		// The left edge becomes the bottom, and the highest row that has a ball becomes column 0.
		topRow := int(slices.Max(b.heights[:])) - 1
		for x := range int(b.width) {
			for y, ball := range b.cells[x][:b.heights[x]] {
				turned.addToColumn(topRow-y, ball)
			}
		}
	} else {
		// The right edge becomes the bottom, and row 0 becomes column 0.
		for x := int(b.width) - 1; x >= 0; x-- {
			for y, ball := range b.cells[x][:b.heights[x]] {
				turned.addToColumn(y, ball)
			}
		}
	}
	return turned
}

// addToColumn puts a ball on top of a column.
func (b *Board) addToColumn(x int, ball uint8) {
	b.cells[x][b.heights[x]] = ball
	b.heights[x]++
}

// After returns the board after a move, and its points. A move that pops
// nothing is a pass: it scores 0 and leaves the board as it was, unrotated.
func (b *Board) After(m Move) (Board, int) {
	next := b.Turned(m.Rotation)
	var buffer [maxCells]Cell
	popped := next.removeGroup(m.X, m.Y, buffer[:0])
	if len(popped) < b.MinGroup() {
		return *b, 0
	}
	next.settle()
	return next, pointsFor(len(popped))
}

// settle lets balls fall, and closes empty columns up to the left.
func (b *Board) settle() {
	nextColumn := 0
	for x := range int(b.width) {
		// Collect the column's balls without the gaps between them.
		var column [MaxSide]uint8
		var height uint8
		for _, ball := range b.cells[x][:b.height] {
			if ball != noBall {
				column[height] = ball
				height++
			}
		}

		// Move them to the first column that is not in use yet.
		b.cells[x] = [MaxSide]uint8{}
		b.heights[x] = 0
		if height > 0 {
			b.cells[nextColumn] = column
			b.heights[nextColumn] = height
			nextColumn++
		}
	}
}
