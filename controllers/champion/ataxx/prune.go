package ataxx

import "math"

// This file says which moves get a shallower search, or none. Its numbers were tuned by
// games of the champion against itself, so most have no deeper reason than that they win.
// Scores are in the units of network.Scale, and ranks in those of policy.Scale.

// node is what the search knows of a position before it tries any move.
type node struct {
	depth int
	ply   int
	stage *stage
	// staticScore is the network's score, without any search.
	staticScore int
	// improving is set if staticScore is better than at the same side's last turn.
	improving bool
	// isPV is set on the principal variation, the line that both sides are expected to play.
	// Only there is the exact score needed. Elsewhere the window is as narrow as can be.
	isPV bool
	// extension is added to the depth of the table's move. With skipsTableMove that move is left out. See extend.go.
	extension      int
	skipsTableMove bool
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
		marginPerDepth        = 55
		marginPerDepthSquared = 3
		baseMargin            = -62
		improvingDiscount     = 33
		// Large scores are less precise, so the margin grows by one part in this many of beta.
		betaParts = 9
	)
	if n.isPV || abs(beta) >= decidedScore {
		return false
	}
	margin := baseMargin + marginPerDepth*n.depth + marginPerDepthSquared*n.depth*n.depth
	if n.improving {
		margin -= improvingDiscount
	}
	return n.staticScore >= beta+n.stage.aheadMargin(max(0, margin))+abs(beta)/betaParts
}

// isFarBelowAlpha reports whether the side to move is so far behind that no move is worth trying.
// This is known as razoring.
func (n *node) isFarBelowAlpha(alpha int) bool {
	const (
		baseMargin            = 78
		marginPerDepthSquared = 214
		// Beyond this score the game is all but over, and the search should find out how it ends.
		maxAlpha = 2000
	)
	if n.isPV || abs(alpha) >= maxAlpha {
		return false
	}
	return n.staticScore+n.stage.behindMargin(baseMargin+marginPerDepthSquared*n.depth*n.depth) <= alpha
}

// moveLimits returns how many moves are tried, and how far below the best they may rank.
func (n *node) moveLimits(alpha, beta int) (count, rankMargin int) {
	const (
		// The count is added up in fifths of a move.
		baseFifths            = 7
		fifthsPerDepth        = 6
		fifthsPerDepthSquared = 2

		pvExtraMoves  = 2
		pvExtraMargin = 26
		// A side that is this far below alpha tries one move, and one more for every few plies of depth.
		hopelessScore        = 51
		hopelessPerDepth     = 45
		hopelessDepthPerMove = 3
	)

	// All moves count at the root, and where a win or a loss has to be proved.
	if n.ply == 0 || alpha < -decidedScore || (beta > decidedScore && !n.isPV) {
		return maxMoves, noRankMargin
	}
	// This gives 3 moves at depth 1, then 5, 8, 12 and so on.
	count = (fifthsPerDepthSquared*n.depth*n.depth + fifthsPerDepth*n.depth + baseFifths) / 5
	rankMargin = n.usualRankMargin(alpha)
	switch {
	case n.isPV:
		return count + pvExtraMoves, rankMargin + pvExtraMargin
	case n.staticScore+n.stage.behindMargin(hopelessScore+hopelessPerDepth*n.depth) <= alpha:
		return 1 + n.depth/hopelessDepthPerMove, rankMargin
	default:
		return count, rankMargin
	}
}

// usualRankMargin grows with the depth. It shrinks as the side to move falls
// behind alpha, because then only a very good move can help.
func (n *node) usualRankMargin(alpha int) int {
	const (
		quartersPerLog   = 5
		quartersPerDepth = 13
		minDeficit       = -200
		maxDeficit       = 600
		deficitPerRank   = 10
	)
	deficit := clamp((alpha-n.staticScore)*scaleOne/n.stage.behindScale, minDeficit, maxDeficit)
	forDepth := (quartersPerLog*logTable[n.depth] + quartersPerDepth*n.depth) / 4
	return max(0, n.stage.rankMargin+forDepth-deficit/deficitPerRank)
}

// lateMoveReduction returns by how many plies the search of a move is shortened. That grows with the move's place in
// the order, and with how far it ranks below the best move. It shrinks with the surplus, which is by how
// much the network puts the position after the move above alpha.
func (n *node) lateMoveReduction(place, rankGap, surplus int) int {
	// The reduction is added up in fractions of a ply.
	const (
		onePly            = 64
		placeWeight       = 19
		improvingDiscount = 41
		pvDiscount        = 66

		maxRankGap = 160
		// The weight of a rank gap is in fractions too, and grows with the depth.
		gapWeightOne    = 256
		gapWeightBase   = 134
		gapWeightPerLog = 4

		// A surplus above 0 counts for much more than one below.
		minSurplus   = -400
		maxSurplus   = 200
		goodPerScore = 41
		badPerScore  = 15
	)
	logDepth := logTable[n.depth]
	forPlace := placeWeight * logDepth * logTable[place] / (logScale * logScale)
	forRank := min(rankGap, maxRankGap) * (gapWeightBase + gapWeightPerLog*logDepth) / gapWeightOne
	surplus = clamp(surplus*scaleOne/n.stage.aheadScale, minSurplus, maxSurplus)
	forSurplus := (goodPerScore*max(surplus, 0) + badPerScore*min(surplus, 0)) / onePly

	reduction := n.stage.reduction + forPlace + forRank - forSurplus
	if n.improving {
		reduction -= improvingDiscount
	}
	if n.isPV {
		reduction -= pvDiscount
	}
	return clamp(reduction/onePly, 0, n.depth-1)
}
