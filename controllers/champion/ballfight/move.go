package ballfight

import (
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

// move is a shot, packed into one number. From the highest bits to the lowest it holds the size of the group,
// the rotation, x and y. The size comes first so that a larger group is simply a larger number.
type move uint32

const (
	coordinateBits = 5
	rotationBits   = 2

	coordinateMask = 1<<coordinateBits - 1
	rotationMask   = 1<<rotationBits - 1

	xShift        = coordinateBits
	rotationShift = xShift + coordinateBits
	sizeShift     = rotationShift + rotationBits
)

const (
	noMove move = 0
	// pass has size 0, and a rotation that no shot has.
	pass move = rotations << rotationShift
)

func newMove(size int, rotation ballfight.Rotation, x, y int) move {
	return move(size<<sizeShift | int(rotation)<<rotationShift | x<<xShift | y)
}

func (m move) size() int {
	return int(m >> sizeShift)
}

// sizeOnly keeps the size and clears the rest. Adding it to another move makes that move's group larger.
func (m move) sizeOnly() move {
	return m >> sizeShift << sizeShift
}

func (m move) points() int {
	return m.size() * m.size()
}

func (m move) rotation() ballfight.Rotation {
	return ballfight.Rotation((m >> rotationShift) & rotationMask)
}

func (m move) cell() (x, y int) {
	return int((m >> xShift) & coordinateMask), int(m & coordinateMask)
}

// gameMove unpacks the move into the type that the game's rules use.
func (m move) gameMove() ballfight.Move {
	if m == pass {
		return ballfight.Pass()
	}
	x, y := m.cell()
	return ballfight.Move{
		Rotation: m.rotation(),
		X:        x,
		Y:        y,
	}
}

// swapLargestToFront makes the largest of some moves the first.
// A search often stops after a few moves, so this is cheaper than sorting them all.
func swapLargestToFront(moves []move) {
	largest := 0
	for i, m := range moves {
		if m > moves[largest] {
			largest = i
		}
	}
	moves[0], moves[largest] = moves[largest], moves[0]
}

// swapToFront makes m the first of some moves. It returns false if m is not among them.
func swapToFront(moves []move, m move) bool {
	index := slices.Index(moves, m)
	if index < 0 {
		return false
	}
	moves[0], moves[index] = moves[index], moves[0]
	return true
}
