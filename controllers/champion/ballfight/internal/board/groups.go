package board

import (
	"math/bits"

	"github.com/botcade/botcade/game/ballfight"
)

// maxRuns is more than the balls of any board. It is a power of two, so i%maxRuns costs almost nothing.
// That never changes i, but it proves to the compiler that the index needs no bounds check.
const maxRuns = 512

// groupFinder is room for finding the groups of one position.
//
// A run is a stretch of equal balls in one column. The two arrays have an element for each run.
// They form a union-find structure: a run's parent is another run of the same group, or the
// run itself if it is the group's root. Only a root has a move in groups.
type groupFinder struct {
	parent [maxRuns]uint16
	groups [maxRuns]Move
}

// find returns the move of each group of a position, mixed with some that are Pass.
// Balls that touch no other of their type are left out unless withSingles is set.
//
// It goes from left to right, cuts each column into runs, and joins them to the runs on their left.
// Each uint32 here has a bit for each ball of a column, and b &= b-1 clears the lowest bit of b.
func (f *groupFinder) find(p *position, links *links, rotation ballfight.Rotation, withSingles bool) []Move {
	runs := 0
	var leftStarts, linkedToLeft uint32
	leftFirstRun := 0
	for x := range p.width {
		firstRun := runs
		up := links.up[x]
		balls := uint32(1)<<p.heights[x] - 1
		if !withSingles {
			// The top ball of a longer run is missing here, but only the balls that start a run are needed.
			balls = up | links.right[x] | linkedToLeft
		}
		// A run starts at each ball that is not linked to the ball below it.
		starts := balls &^ (up << 1)
		for rest := starts; rest != 0; rest &= rest - 1 {
			y := bits.TrailingZeros32(rest)
			length := bits.TrailingZeros32(^(up >> (y % columnBytes))) + 1
			f.parent[runs%maxRuns] = uint16(runs)
			f.groups[runs%maxRuns] = newMove(length, rotation, x, y)
			runs++
		}

		// Where two runs lie side by side for several balls, only the lowest link is needed.
		repeated := (linkedToLeft & up) << 1
		for joins := linkedToLeft &^ repeated; joins != 0; joins &= joins - 1 {
			// This mask covers the lowest link and all below it. The last run to start there holds the link.
			upToLink := joins ^ (joins - 1)
			leftRun := leftFirstRun + bits.OnesCount32(leftStarts&upToLink) - 1
			run := firstRun + bits.OnesCount32(starts&upToLink) - 1
			f.join(leftRun, run)
		}
		linkedToLeft = links.right[x]
		leftStarts = starts
		leftFirstRun = firstRun
	}
	return f.groups[:runs]
}

// join merges the groups of two runs.
func (f *groupFinder) join(a, b int) {
	a = f.root(a)
	b = f.root(b)
	if a != b {
		f.parent[b%maxRuns] = uint16(a)
		f.groups[a%maxRuns] += f.groups[b%maxRuns].sizeOnly()
		f.groups[b%maxRuns] = Pass
	}
}

// root returns the run that stands for the whole group of a run.
func (f *groupFinder) root(run int) int {
	// One step nearly always reaches the root. Taking it before the loop spares a branch that is hard to guess.
	run = int(f.parent[run%maxRuns])
	for int(f.parent[run%maxRuns]) != run {
		run = int(f.parent[run%maxRuns])
	}
	return run
}
