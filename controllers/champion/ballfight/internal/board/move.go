package board

import "github.com/botcade/botcade/game/ballfight"

// Move is a shot, packed into one number. From the highest bits to the lowest it holds the size of the group,
// the rotation, x and y. The size comes first so that a larger group is simply a larger number.
type Move uint32

const (
	coordinateBits = 5
	rotationBits   = 2

	coordinateMask = 1<<coordinateBits - 1
	rotationMask   = 1<<rotationBits - 1

	xShift        = coordinateBits
	rotationShift = xShift + coordinateBits
	sizeShift     = rotationShift + rotationBits
)

// Pass is the move that pops nothing.
const Pass Move = 0

func newMove(size int, rotation ballfight.Rotation, x, y int) Move {
	return Move(size<<sizeShift | int(rotation)<<rotationShift | x<<xShift | y)
}

// Size returns how many balls the move pops.
func (m Move) Size() int {
	return int(m >> sizeShift)
}

// sizeOnly keeps the size and clears the rest. Adding it to another move makes that move's group larger.
func (m Move) sizeOnly() Move {
	return m >> sizeShift << sizeShift
}

// Points returns what the move scores.
func (m Move) Points() int {
	return m.Size() * m.Size()
}

// Rotation returns how the board is turned before the shot.
func (m Move) Rotation() ballfight.Rotation {
	return ballfight.Rotation((m >> rotationShift) & rotationMask)
}

func (m Move) cell() (x, y int) {
	return int((m >> xShift) & coordinateMask), int(m & coordinateMask)
}

// GameMove unpacks the move into the type that the game's rules use.
func (m Move) GameMove() ballfight.Move {
	if m == Pass {
		return ballfight.Pass()
	}
	x, y := m.cell()
	return ballfight.Move{
		Rotation: m.Rotation(),
		X:        x,
		Y:        y,
	}
}
