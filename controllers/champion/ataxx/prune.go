package ataxx

import "math"

// This file says which moves get a shallower search, or none. Its numbers were tuned by self-play.
// Scores are in network.Scale, and ranks in policy.Scale.

// node is what the search knows of a position before it tries any move.
type node struct {
	depth, ply int
	// static is the evaluation. improving is 1 if that is better than at our last turn, else 0.
	static, improving int
	// principal is set on the expected line, where the window is open.
	principal bool
}

// logs holds 16 times the natural logarithm.
var logs = func() (table [maxMoves + 2]int) {
	for i := 1; i < len(table); i++ {
		table[i] = int(16 * math.Log(float64(i)))
	}
	return table
}()

// safeLead reports whether we are so far ahead that a search of this depth would not undo it.
func (n *node) safeLead(beta int) bool {
	size := max(beta, -beta)
	margin := max(0, 2*n.depth*n.depth+42*n.depth-42-24*n.improving) + size/16
	return !n.principal && size < decided && n.static >= beta+margin
}

// breadth says how many moves are tried, and how far below the best they may rank.
func (n *node) breadth(alpha, beta int) (count, margin int) {
	if n.ply == 0 || alpha < -decided || beta > decided && !n.principal {
		return maxMoves, anyMargin
	}
	behind := min(max(alpha-n.static, -200), 600)
	count, margin = (4+3*n.depth+n.depth*n.depth)/2, max(0, 22+logs[n.depth]+11*n.depth/4-behind/14)
	switch {
	case n.principal:
		return count + 2, margin + 19
	case n.static+90+68*n.depth <= alpha:
		return 1 + n.depth/3, margin
	default:
		return count, margin
	}
}

// reduction is how much shallower a move is searched, by its place in the order and how far below the best it ranks.
func (n *node) reduction(place, gap int) int {
	sixtyFourths := 6 + 28*logs[n.depth]*logs[place]/256 + min(gap, 160)*(184+6*logs[n.depth])/256 - 28*n.improving
	if n.principal {
		sixtyFourths -= 32
	}
	return min(max(sixtyFourths/64, 0), n.depth-1)
}
