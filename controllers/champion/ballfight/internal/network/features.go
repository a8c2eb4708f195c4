package network

import (
	"math/bits"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
)

// These count the values that each part of a feature can have.
const (
	// Sizes up to fullSize are told apart. If the largest group is larger, all are shrunk until it has this size.
	fullSize = 10
	// The largest group's class is its size less one. There are a few more classes for sizes above fullSize.
	classes = fullSize + 3

	// The largest few groups of each rotation are looked at one by one.
	groupsPerRotation = 4
	// A group's state is its size, and whether it has the largest group's type. If so, the two may share balls.
	groupStates = 2 * (fullSize + 1)

	// Near the end each number of balls is told apart, because an odd number gives the last ball to the side to move.
	fewBalls   = 16
	ballStates = fewBalls + 12
	// These count how many of the balls are in groups, and how many groups are nearly as large as the largest.
	densityStates = 16
	choiceStates  = 16
	// A turn of the board breaks and joins the fewer groups, the nearer its top is to a slope without dents.
	dentStates = 8
)

// Every class has a set of features of its own. Within it they are numbered kind by kind, from these numbers.
const (
	firstGroup   = 0
	firstBalls   = firstGroup + board.Rotations*groupsPerRotation*groupStates
	firstDensity = firstBalls + ballStates
	firstChoice  = firstDensity + densityStates
	// A shape is the dents of the board's top, and the order of the rotations when sorted by their largest groups.
	firstShape       = firstChoice + choiceStates
	featuresPerClass = firstShape + dentStates*board.Rotations

	// FeatureCount is the number of features.
	FeatureCount = classes * featuresPerClass
	// Active is how many features a position has: its groups, and one of each other kind.
	Active = board.Rotations*groupsPerRotation + 4
)

// Features lists the features of one position.
type Features [Active]uint16

// leaders holds the largest moves of one rotation, from the largest down. It is filled up with board.Pass.
type leaders [groupsPerRotation]board.Move

// add puts a move in its place, if it is large enough. Using min and max spares the processor guessing branches.
func (l *leaders) add(m board.Move) {
	l[3] = max(l[3], min(l[2], m))
	l[2] = max(l[2], min(l[1], m))
	l[1] = max(l[1], min(l[0], m))
	l[0] = max(l[0], m)
}

// FeaturesOf describes a position, given its moves and the largest of those, which must not be board.Pass.
func FeaturesOf(n *board.Node, moves []board.Move, largest board.Move) Features {
	var rotations [board.Rotations]leaders
	grouped := 0
	choices := 0
	for _, m := range moves {
		rotations[m.Rotation()].add(m)
		grouped += m.Size() - 1
		if 4*m.Size() >= 3*largest.Size() {
			choices++
		}
	}
	unturnedPlace := sortByLargest(&rotations)

	var features Features
	slot := 0
	for _, rotation := range &rotations {
		for _, m := range &rotation {
			features[slot] = uint16(firstGroup + slot*groupStates + groupState(n, m, largest))
			slot++
		}
	}
	features[slot] = uint16(firstBalls + ballState(n.Balls()))
	features[slot+1] = uint16(firstDensity + densityStates*grouped/(board.Rotations*n.Balls()))
	features[slot+2] = uint16(firstChoice + min(choices-1, choiceStates-1))
	features[slot+3] = uint16(firstShape + unturnedPlace*dentStates + dentState(n.Heights()))

	first := uint16(classOf(largest.Size()) * featuresPerClass)
	for i := range features {
		features[i] += first
	}
	return features
}

// sortByLargest puts the rotation with the largest group first. It returns where the unturned board ends up.
func sortByLargest(rotations *[board.Rotations]leaders) int {
	unturned := rotations[0]
	if rotations[2][0] > rotations[1][0] {
		rotations[1], rotations[2] = rotations[2], rotations[1]
	}
	place := 0
	for place+1 < board.Rotations && rotations[place+1][0] > unturned[0] {
		rotations[place] = rotations[place+1]
		place++
	}
	rotations[place] = unturned
	return place
}

func classOf(size int) int {
	switch {
	case size <= fullSize:
		return size - 1
	case size <= fullSize*3/2:
		return fullSize
	case size <= fullSize*3:
		return fullSize + 1
	default:
		return fullSize + 2
	}
}

func groupState(n *board.Node, m, largest board.Move) int {
	if m == board.Pass {
		return 0
	}
	size := m.Size()
	if largest.Size() > fullSize {
		size = (size*fullSize + largest.Size()/2) / largest.Size()
	}
	if n.TypeOf(m) == n.TypeOf(largest) {
		return 2*size + 1
	}
	return 2 * size
}

func ballState(balls int) int {
	if balls < fewBalls {
		return balls
	}
	// Squaring makes the state grow by two each time that the balls double.
	return fewBalls + bits.Len(uint(balls*balls/(fewBalls*fewBalls))) - 1
}

// dentState says how many balls would fall after a quarter turn to the better side, in powers of two.
func dentState(heights []uint8) int {
	var leftDents, rightDents, highestFromLeft, highestFromRight int
	for x := range heights {
		fromLeft := int(heights[x])
		fromRight := int(heights[len(heights)-1-x])
		highestFromLeft = max(highestFromLeft, fromLeft)
		highestFromRight = max(highestFromRight, fromRight)
		rightDents += highestFromLeft - fromLeft
		leftDents += highestFromRight - fromRight
	}
	return min(bits.Len(uint(min(leftDents, rightDents))), dentStates-1)
}
