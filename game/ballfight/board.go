// Package ballfight holds the rules of BallFight, its .bm files and its protocol.
package ballfight

import "slices"

// RulesVersion changes when the same seed and moves would give another game.
const RulesVersion = 1

// Limits of a board.
const (
	MaxSide  = 20
	MaxTypes = 255
)

// Board is a settled board. (0, 0) is the bottom left corner, and x is the
// column. It is a plain value: copy it to look ahead, and compare it with ==.
type Board struct {
	// cells holds each column from the bottom; 0 is empty.
	cells         [MaxSide][MaxSide]uint8
	heights       [MaxSide]uint8
	width, height uint8
	// lone is the size up to which a group does not pop.
	lone uint16
}

// Size returns the number of columns and of rows, empty ones too.
func (b *Board) Size() (width, height int) { return int(b.width), int(b.height) }

// At returns the type of a ball, from 1, or 0 for an empty cell or one off the board.
func (b *Board) At(x, y int) int {
	if uint(x) >= MaxSide || uint(y) >= MaxSide {
		return 0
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
func (b *Board) MinGroup() int { return int(b.lone) + 1 }

// Turned returns the board after a rotation, settled.
func (b *Board) Turned(r Rotation) Board {
	if r != Left && r != Right {
		return *b
	}
	t := Board{width: b.height, height: b.width, lone: b.lone}
	// Each row becomes a column. Rows above the tallest column would be empty columns, which close up.
	top := int(slices.Max(b.heights[:]))
	for i := range int(b.width) {
		x, column, step := i, top-1, -1
		if r == Right {
			x, column, step = int(b.width)-1-i, 0, 1
		}
		for _, ball := range b.cells[x][:b.heights[x]] {
			t.cells[column][t.heights[column]] = ball
			t.heights[column]++
			column += step
		}
	}
	return t
}

// After returns the board after a move, and its points. A move that pops
// nothing is a pass: it scores 0 and leaves the board as it was, unrotated.
func (b *Board) After(m Move) (Board, int) {
	next := b.Turned(m.Rotation)
	var group [MaxSide * MaxSide]Cell
	size := len(next.lift(m.X, m.Y, group[:0]))
	if size < b.MinGroup() {
		return *b, 0
	}
	next.settle()
	return next, size * size
}

// lift empties the cells of the group at a cell, and appends them to an empty list.
func (b *Board) lift(x, y int, group []Cell) []Cell {
	ball := b.At(x, y)
	if ball == 0 {
		return group
	}
	b.cells[x][y] = 0
	group = append(group, Cell{x, y})
	for i := 0; i < len(group); i++ {
		c := group[i]
		for _, next := range [4]Cell{{c.X - 1, c.Y}, {c.X + 1, c.Y}, {c.X, c.Y - 1}, {c.X, c.Y + 1}} {
			if b.At(next.X, next.Y) == ball {
				b.cells[next.X][next.Y] = 0
				group = append(group, next)
			}
		}
	}
	return group
}

// settle lets balls fall, and closes empty columns up to the left.
func (b *Board) settle() {
	filled := 0
	for x := range int(b.width) {
		var column [MaxSide]uint8
		height := uint8(0)
		for _, ball := range b.cells[x][:b.height] {
			if ball != 0 {
				column[height] = ball
				height++
			}
		}
		b.cells[x], b.heights[x] = [MaxSide]uint8{}, 0
		if height > 0 {
			b.cells[filled], b.heights[filled] = column, height
			filled++
		}
	}
}
