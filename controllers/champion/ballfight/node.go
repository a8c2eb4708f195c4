package ballfight

import (
	"math/bits"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

const (
	// rotations counts the ways to hold the board: as it is, turned left and turned right.
	rotations = 3
	// maxMoves has room for a shot at every ball in every rotation, and for the pass.
	maxMoves = rotations*maxSide*maxSide + 1
	// maxRuns is more than the balls of any board. It is a power of two, so i%maxRuns costs almost nothing.
	// That never changes i, but it proves to the compiler that the index needs no bounds check.
	maxRuns = 512
)

// node is one position of a search, with room for finding its moves.
type node struct {
	// boards holds the position in each rotation, and links the links of each board.
	boards [rotations]position
	links  [rotations]links
	moves  [maxMoves]move
	// A run is a stretch of equal balls in one column. These two arrays have an element for each
	// run of one board. They form a union-find structure: a run's parent is another run of the
	// same group, or the run itself if it is the group's root. Only a root has a move in groups.
	parent [maxRuns]uint16
	groups [maxRuns]move
}

// position returns the board that is not rotated. The rest of the node is worked out from it.
func (n *node) position() *position {
	return &n.boards[ballfight.None]
}

// rotate fills in the other two boards.
func (n *node) rotate() {
	n.boards[ballfight.None].rotateInto(&n.boards[ballfight.Left], &n.boards[ballfight.Right])
}

// generateMoves returns the shots that pop at least minSize balls, in no particular order.
func (n *node) generateMoves(minSize int) []move {
	n.rotate()
	count := 0
	for rotation := range n.boards {
		n.boards[rotation].findLinks(&n.links[rotation])
		runs := n.findGroups(ballfight.Rotation(rotation))
		for _, group := range n.groups[:runs] {
			// Every group is written, and the next one overwrites it if it is too small. That needs no branch.
			n.moves[count] = group
			if group.size() >= minSize {
				count++
			}
		}
	}
	return n.moves[:count]
}

// largestMove generates the moves, and returns the largest one. That is the pass if there is no shot.
func (n *node) largestMove(minSize int) move {
	return slices.Max(append(n.generateMoves(minSize), pass))
}

// findGroups finds the groups of one board, whose links must be known, and returns the number of runs.
// That many elements of n.groups then hold either a group's move or noMove.
//
// It goes from left to right, cuts each column into runs, and joins them to the runs on their left.
// Each uint32 here has a bit for each ball of a column, and b &= b-1 clears the lowest bit of b.
func (n *node) findGroups(rotation ballfight.Rotation) int {
	board := &n.boards[rotation]
	links := &n.links[rotation]
	runs := 0
	var leftStarts uint32
	leftFirstRun := 0
	for x := range board.width {
		firstRun := runs
		aboveTop := uint32(1) << board.heights[x]
		// A run starts at each ball that is not linked to the ball below it.
		starts := (aboveTop - 1) &^ (links.up[x] << 1)

		// A run ends where the next one starts, or above the top ball.
		y := 0
		for ends := (starts & (starts - 1)) | aboveTop; ends != 0; ends &= ends - 1 {
			end := bits.TrailingZeros32(ends)
			n.parent[runs%maxRuns] = uint16(runs)
			n.groups[runs%maxRuns] = newMove(end-y, rotation, x, y)
			runs++
			y = end
		}

		if x > 0 {
			// Where two runs lie side by side for several balls, only the lowest link is needed.
			repeated := (links.right[x-1] & links.up[x]) << 1
			for joins := links.right[x-1] &^ repeated; joins != 0; joins &= joins - 1 {
				// This mask covers the lowest link and all below it. The last run to start there holds the link.
				upToLink := joins ^ (joins - 1)
				leftRun := leftFirstRun + bits.OnesCount32(leftStarts&upToLink) - 1
				run := firstRun + bits.OnesCount32(starts&upToLink) - 1
				n.join(leftRun, run)
			}
		}
		leftStarts = starts
		leftFirstRun = firstRun
	}
	return runs
}

// join merges the groups of two runs.
func (n *node) join(a, b int) {
	a = n.root(a)
	b = n.root(b)
	if a != b {
		n.parent[b%maxRuns] = uint16(a)
		n.groups[a%maxRuns] += n.groups[b%maxRuns].sizeOnly()
		n.groups[b%maxRuns] = noMove
	}
}

// root returns the run that stands for the whole group of a run.
func (n *node) root(run int) int {
	for int(n.parent[run%maxRuns]) != run {
		run = int(n.parent[run%maxRuns])
	}
	return run
}

// play writes into next the position after a move. The node's moves must have been generated.
func (n *node) play(m move, next *position) {
	if m == pass {
		*next = *n.position()
		return
	}
	x, y := m.cell()
	rotation := m.rotation()
	var group ballSet
	n.links[rotation].findGroup(x, y, &group)
	n.boards[rotation].pop(&group, next)
}
