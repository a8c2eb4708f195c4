package ataxx

import "math"

// This file says which moves get a shallower search, or none. Its numbers were tuned by
// games of the champion against itself, so most have no deeper reason than that they win.
// Scores are in the units of network.Scale, and ranks in those of policy.Scale.

// node is what the search knows of a position before it tries any move.
type node struct {
	depth int
	ply   int
	// staticScore is the network's score, without any search.
	staticScore int
	// improving is set if staticScore is better than at the same side's last turn.
	improving bool
	// isPV is set on the principal variation, the line that both sides are expected to play.
	// Only there is the exact score needed. Elsewhere the window is as narrow as can be.
	isPV bool
}

// logScale stands for 1 in logTable.
const logScale = 16

// logTable holds the natural logarithm of any depth, and of any place in the order of moves.
var logTable = makeLogTable()

func makeLogTable() [maxMoves + 2]int {
	var table [maxMoves + 2]int
	for i := 1; i < len(table); i++ {
		table[i] = int(logScale * math.Log(float64(i)))
	}
	return table
}

// isFarAboveBeta reports whether the side to move is so far ahead that a search of this depth would
// not bring it below beta. Skipping that search is known as reverse futility pruning.
func (n *node) isFarAboveBeta(beta int) bool {
	const (
		marginPerDepth        = 42
		marginPerDepthSquared = 2
		improvingDiscount     = 24
		// Large scores are less precise, so the margin grows by one part in this many of beta.
		betaParts = 16
	)
	if n.isPV || abs(beta) >= decidedScore {
		return false
	}
	margin := marginPerDepthSquared*n.depth*n.depth + marginPerDepth*(n.depth-1)
	if n.improving {
		margin -= improvingDiscount
	}
	return n.staticScore >= beta+max(0, margin)+abs(beta)/betaParts
}

// moveLimits returns how many moves are tried, and how far below the best they may rank.
func (n *node) moveLimits(alpha, beta int) (count, rankMargin int) {
	const (
		pvExtraMoves  = 2
		pvExtraMargin = 19
		// A side that is this far below alpha tries one move, and one more for every few plies of depth.
		hopelessScore        = 90
		hopelessPerDepth     = 68
		hopelessDepthPerMove = 3
	)

	// All moves count at the root, and where a win or a loss has to be proved.
	if n.ply == 0 || alpha < -decidedScore || (beta > decidedScore && !n.isPV) {
		return maxMoves, noRankMargin
	}
	// This gives 4 moves at depth 1, then 7, 11, 16 and so on.
	count = (n.depth+1)*(n.depth+2)/2 + 1
	rankMargin = n.usualRankMargin(alpha)
	switch {
	case n.isPV:
		return count + pvExtraMoves, rankMargin + pvExtraMargin
	case n.staticScore+hopelessScore+hopelessPerDepth*n.depth <= alpha:
		return 1 + n.depth/hopelessDepthPerMove, rankMargin
	default:
		return count, rankMargin
	}
}

// usualRankMargin grows with the depth. It shrinks as the side to move falls
// behind alpha, because then only a very good move can help.
func (n *node) usualRankMargin(alpha int) int {
	const (
		baseMargin       = 22
		quartersPerDepth = 11
		minDeficit       = -200
		maxDeficit       = 600
		deficitPerRank   = 14
	)
	deficit := clamp(alpha-n.staticScore, minDeficit, maxDeficit)
	margin := baseMargin + logTable[n.depth] + quartersPerDepth*n.depth/4 - deficit/deficitPerRank
	return max(0, margin)
}

// lateMoveReduction returns by how many plies the search of a move is shortened. That grows
// with the move's place in the order, and with how far it ranks below the best move.
func (n *node) lateMoveReduction(place, rankGap int) int {
	// The reduction is added up in fractions of a ply.
	const (
		onePly            = 64
		baseReduction     = 6
		placeWeight       = 28
		improvingDiscount = 28
		pvDiscount        = 32

		maxRankGap = 160
		// The weight of a rank gap is in fractions too, and grows with the depth.
		gapWeightOne    = 256
		gapWeightBase   = 184
		gapWeightPerLog = 6
	)
	logDepth := logTable[n.depth]
	forPlace := placeWeight * logDepth * logTable[place] / (logScale * logScale)
	forRank := min(rankGap, maxRankGap) * (gapWeightBase + gapWeightPerLog*logDepth) / gapWeightOne

	reduction := baseReduction + forPlace + forRank
	if n.improving {
		reduction -= improvingDiscount
	}
	if n.isPV {
		reduction -= pvDiscount
	}
	return clamp(reduction/onePly, 0, n.depth-1)
}
