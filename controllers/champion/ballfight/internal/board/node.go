// Package board plays BallFight by the game's rules, but is laid out for the speed that a search needs.
package board

import "github.com/botcade/botcade/game/ballfight"

const (
	// Rotations counts the ways to hold the board: as it is, turned left and turned right.
	Rotations = 3
	// maxMoves has room for a shot at every ball in every rotation, and for one that is written but not kept.
	maxMoves = Rotations*maxSide*maxSide + 1
)

// Node is one position of a search. It works out its rotations and moves when they are first needed.
type Node struct {
	// positions holds the balls in each rotation. Until rotated is set, only the first is filled in.
	positions [Rotations]position
	rotated   bool
	links     [Rotations]links
	linked    [Rotations]bool
	// moves holds moveCount shots, those that pop at least minSize balls. With a minSize of 0 none are listed yet.
	moves     [maxMoves]Move
	moveCount int
	minSize   int
	// listed counts the rotations whose shots are in moves.
	listed int
	finder groupFinder
}

// Set makes the node stand for a board.
func (n *Node) Set(b *ballfight.Board) {
	n.positions[ballfight.None] = positionOf(b)
	n.forget()
}

// forget drops all that was worked out from the node's last position.
func (n *Node) forget() {
	n.rotated = false
	n.linked = [Rotations]bool{}
	n.minSize = 0
}

// Balls returns how many balls are left.
func (n *Node) Balls() int {
	return n.positions[ballfight.None].balls
}

// Hash returns a number that is almost certainly different for any other position.
func (n *Node) Hash() uint64 {
	return n.positions[ballfight.None].hash()
}

// Heights returns the number of balls in each column.
func (n *Node) Heights() []uint8 {
	p := &n.positions[ballfight.None]
	return p.heights[:p.width]
}

// TypeOf returns the type of the balls that one of the node's Moves pops.
func (n *Node) TypeOf(m Move) uint8 {
	x, y := m.cell()
	return n.positions[m.Rotation()].cells[x][y]
}

// Moves returns the shots that pop at least minSize balls, which is 1 or more. The caller may change their order.
func (n *Node) Moves(minSize int) []Move {
	if minSize != n.minSize {
		n.StartList(minSize)
	}
	for n.listed < Rotations {
		n.ListRotation()
	}
	return n.moves[:n.moveCount]
}

// StartList begins to list the shots that pop at least minSize balls, for a caller who may not need all of them.
func (n *Node) StartList(minSize int) {
	n.minSize = minSize
	n.moveCount = 0
	n.listed = 0
}

// ListRotation adds the shots of the next rotation to the list, and returns those.
func (n *Node) ListRotation() []Move {
	rotation := ballfight.Rotation(n.listed)
	n.prepare(rotation)
	first := n.moveCount
	count := first
	for _, group := range n.finder.find(&n.positions[rotation], &n.links[rotation], rotation, n.minSize == 1) {
		// Every group is written, and the next one overwrites it if it is too small. That needs no branch.
		n.moves[count] = group
		if group.Size() >= n.minSize {
			count++
		}
	}
	n.moveCount = count
	n.listed++
	return n.moves[first:count]
}

// Largest returns the largest of some moves, or Pass if there is none.
func Largest(moves []Move) Move {
	largest := Pass
	for _, m := range moves {
		largest = max(largest, m)
	}
	return largest
}

// prepare works out the position in one rotation, and its links.
func (n *Node) prepare(rotation ballfight.Rotation) {
	if rotation != ballfight.None && !n.rotated {
		n.positions[ballfight.None].rotateInto(&n.positions[ballfight.Left], &n.positions[ballfight.Right])
		n.rotated = true
	}
	if !n.linked[rotation] {
		n.positions[rotation].findLinks(&n.links[rotation])
		n.linked[rotation] = true
	}
}

// Play makes next stand for the position after a move.
func (n *Node) Play(m Move, next *Node) {
	next.forget()
	if m == Pass {
		next.positions[ballfight.None] = n.positions[ballfight.None]
		return
	}
	x, y := m.cell()
	rotation := m.Rotation()
	n.prepare(rotation)
	var group ballSet
	n.links[rotation].findGroup(x, y, &group)
	n.positions[rotation].pop(&group, &next.positions[ballfight.None])
}
