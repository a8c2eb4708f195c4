package ballfight

import (
	"math/bits"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

// move packs a group's size above its rotation and cell, so larger groups sort higher. 0 is no move.
type move uint32

// pass has size 0, and a rotation that no shot has.
const pass move = 3 << 10

func newMove(size int, rotation ballfight.Rotation, x, y int) move {
	return move(size<<12 | int(rotation)<<10 | x<<5 | y)
}

func (m move) size() int                    { return int(m >> 12) }
func (m move) points() int                  { return m.size() * m.size() }
func (m move) rotation() ballfight.Rotation { return ballfight.Rotation(m >> 10 & 3) }
func (m move) cell() (x, y int)             { return int(m >> 5 & 31), int(m & 31) }

func (m move) public() ballfight.Move {
	if m == pass {
		return ballfight.Pass()
	}
	x, y := m.cell()
	return ballfight.Move{Rotation: m.rotation(), X: x, Y: y}
}

// node is a position in its three rotations, with room for its moves.
type node struct {
	boards [3]position
	links  [3]links
	moves  [3*side*side + 1]move
	// parent and groups are a union-find over the vertical runs of one board.
	parent [512]uint16
	groups [512]move
}

// expand returns the moves of boards[0] that pop at least some balls, in no order.
func (n *node) expand(least int) []move {
	n.boards[0].turnBoth(&n.boards[ballfight.Left], &n.boards[ballfight.Right])
	count := 0
	for r := range n.boards {
		n.boards[r].link(&n.links[r])
		runs := n.label(ballfight.Rotation(r))
		for _, group := range n.groups[:runs] {
			n.moves[count] = group
			if group.size() >= least {
				count++
			}
		}
	}
	return n.moves[:count]
}

// largest expands a node, and returns its largest group or else the pass.
func (n *node) largest(least int) move { return slices.Max(append(n.expand(least), pass)) }

// label finds the groups of a board by joining its vertical runs. It leaves a
// move in groups for each, and 0 for a run that was joined to another.
func (n *node) label(r ballfight.Rotation) (runs int) {
	p, l := &n.boards[r], &n.links[r]
	var leftStarts uint32
	leftFirst := 0
	for x := range p.width {
		first, top := runs, uint32(1)<<p.heights[x]
		starts := (top - 1) &^ (l.up[x] << 1)
		for rest, y := starts&(starts-1)|top, 0; rest != 0; rest &= rest - 1 {
			end := bits.TrailingZeros32(rest)
			n.parent[runs%512], n.groups[runs%512] = uint16(runs), newMove(end-y, r, x, y)
			runs, y = runs+1, end
		}
		if x > 0 {
			// Where two runs lie side by side for several cells, one join is enough.
			for joins := l.right[x-1] &^ (l.right[x-1] & l.up[x] << 1); joins != 0; joins &= joins - 1 {
				below := joins ^ (joins - 1)
				n.join(leftFirst+bits.OnesCount32(leftStarts&below)-1, first+bits.OnesCount32(starts&below)-1)
			}
		}
		leftStarts, leftFirst = starts, first
	}
	return runs
}

func (n *node) join(a, b int) {
	if a, b = n.root(a), n.root(b); a != b {
		n.parent[b%512] = uint16(a)
		n.groups[a%512] += n.groups[b%512] >> 12 << 12
		n.groups[b%512] = 0
	}
}

func (n *node) root(run int) int {
	for int(n.parent[run%512]) != run {
		run = int(n.parent[run%512])
	}
	return run
}

// play writes the position after one of the moves that expand returned.
func (n *node) play(m move, next *position) {
	if m == pass {
		*next = n.boards[0]
		return
	}
	x, y := m.cell()
	n.boards[m.rotation()].pop(&n.links[m.rotation()], x, y, next)
}

// pickLargest swaps the largest of some moves to their front, and returns it.
func pickLargest(moves []move) move {
	best := 0
	for i, m := range moves {
		if m > moves[best] {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	return moves[0]
}

// bringForward swaps a move to the front, if it is among some moves.
func bringForward(moves []move, m move) bool {
	at := slices.Index(moves, m)
	if at >= 0 {
		moves[0], moves[at] = m, moves[0]
	}
	return at >= 0
}
