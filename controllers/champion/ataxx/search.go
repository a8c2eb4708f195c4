package ataxx

import "github.com/botcade/botcade/game/ataxx"

const (
	// A ply is one move of one player. The position to move in, called the root, is at ply 0.
	maxPly = 128

	// stoneScore is about what a lead of one stone is worth.
	stoneScore = 100
	// A won game scores winScore minus the plies that it takes, so that a quicker win is better.
	winScore = 30000
	// Any score above decidedScore is a win, and any below -decidedScore is a loss.
	decidedScore = winScore - 2*maxPly
	infinity     = winScore + 1
)

// worker is the search of one thread. It holds all the memory that it needs, so searching never allocates.
type worker struct {
	*shared
	moveLists   [maxPly]moveList
	history     history
	evaluations [evaluationCacheSize]cachedEvaluation
	// staticScores holds the network's score at each ply of the line that is being searched.
	staticScores [maxPly]int
	// lastMoves holds the move that led to each ply of that line, or noMove.
	lastMoves [maxPly]move
	// rootDepth is the depth at which the root is being searched.
	rootDepth int
	nodes     int
	// aborted is set when a limit is reached. Scores that are returned after that mean nothing.
	aborted bool
	// bestMove is the best move at the root so far.
	bestMove move
	// rootNodes counts the nodes that each move at the root has cost.
	rootNodes [1 << moveBits]int
}

// search returns the score of a board for the side to move, looking about depth plies ahead.
//
// The side to move is already sure of alpha, and its rival can avoid anything from beta up. So a score
// outside that window is only a bound on the true one. Returning such scores is known as fail-soft.
func (w *worker) search(b board, depth, ply, alpha, beta int) int {
	w.nodes++
	if w.nodes%nodesPerLimitCheck == 0 {
		w.checkLimits()
	}
	mustPass := b.targets() == 0
	switch {
	case b.us == 0 || (mustPass && b.pass().targets() == 0):
		return finalScore(b.lead(), ply)
	case b.halfMoves >= ataxx.DrawClock:
		return 0
	case ply >= maxPly-1:
		return w.evaluate(b, b.hash())
	case mustPass:
		w.staticScores[ply] = -infinity
		w.lastMoves[ply+1] = noMove
		return -w.search(b.pass(), depth, ply+1, -beta, -alpha)
	case depth <= 0:
		return w.evaluate(b, b.hash())
	default:
		return w.searchNode(b, depth, ply, alpha, beta)
	}
}

// finalScore returns the score of a game that has ended at some ply, with a lead for the side to move.
func finalScore(lead, ply int) int {
	switch {
	case lead > 0:
		return winScore - ply
	case lead < 0:
		return -(winScore - ply)
	default:
		return 0
	}
}

// searchNode is search for a board that has moves to try. It first looks for a reason not to try them.
func (w *worker) searchNode(b board, depth, ply, alpha, beta int) int {
	// From this depth up, a position that is not in the table is searched one ply less deeply.
	const minDepthToReduce = 3

	hash := b.hash()
	staticScore := w.evaluate(b, hash)
	w.staticScores[ply] = staticScore
	n := node{
		depth:       depth,
		ply:         ply,
		stage:       stageOf(b),
		staticScore: staticScore,
		improving:   ply >= 2 && staticScore > w.staticScores[ply-2],
		isPV:        beta-alpha > 1,
	}

	known := w.table.probe(hash)
	if !n.isPV && known.depth() >= depth {
		score := scoreFromTable(known.score(), ply)
		if known.bound().isOutsideWindow(score, alpha, beta) {
			return score
		}
	}
	if n.isFarAboveBeta(beta) {
		// Nothing was searched, so the score is moved halfway toward beta for caution.
		return (staticScore + beta) / 2
	}
	if n.isFarBelowAlpha(alpha) {
		return staticScore
	}
	if known.bound() == noBound && depth >= minDepthToReduce {
		// No shallower search has come this way, so the position is unlikely to matter.
		n.depth--
	}
	if w.mayBeSingular(b, &n, known) {
		extension, reachesBeta := w.searchOtherMoves(b, &n, known, beta)
		if reachesBeta {
			return beta
		}
		n.extension = extension
	}

	score, bestMove := w.searchMoves(b, &n, known.move(), alpha, beta)
	if !w.aborted && (n.isPV || !known.isMuchDeeperThan(n.depth)) {
		w.table.store(hash, bestMove, scoreToTable(score, ply), n.depth, boundOf(score, alpha, beta))
	}
	return score
}

// searchMoves returns the best score and move of a board. It tries the move from the table
// before it even generates the others, because that one often reaches beta.
func (w *worker) searchMoves(b board, n *node, tableMove move, alpha, beta int) (int, move) {
	maxCount, rankMargin := n.moveLimits(alpha, beta)
	bestScore := -infinity
	bestMove := tableMove
	var picker movePicker
	for place := 0; alpha < beta; place++ {
		// The limits do not hold while every move so far loses.
		if place >= maxCount && bestScore >= -decidedScore {
			break
		}
		m := tableMove
		rankGap := 0
		if place > 0 || n.skipsTableMove || !b.isLegal(tableMove) {
			if picker.moves == nil {
				picker.moves = w.generateMoves(b, n.ply, rankMargin)
			}
			var found bool
			m, rankGap, found = picker.next(tableMove)
			if !found || (rankGap > rankMargin && bestScore > -decidedScore) {
				break
			}
		}

		nodesBefore := w.nodes
		w.lastMoves[n.ply+1] = m
		score := w.searchMove(b.play(m), n, place, rankGap, alpha, beta)
		if n.ply == 0 {
			w.rootNodes[m] += w.nodes - nodesBefore
		}
		if w.aborted {
			break
		}
		bestScore = max(bestScore, score)
		if score > alpha {
			alpha = score
			bestMove = m
			if n.ply == 0 {
				w.bestMove = m
			}
		}
	}

	if alpha >= beta && !n.skipsTableMove {
		w.history.recordCutoff(w.lastMoves[n.ply], bestMove, picker.moves[:picker.used], n.depth)
	}
	if alpha < beta && rankMargin < noRankMargin {
		// No loss is proved, because a move that was left out may save the game.
		bestScore = max(bestScore, -decidedScore)
	}
	return bestScore, bestMove
}

// searchMove returns the score of the move that leads to the board next.
//
// The first move is usually the best. Any other is first tested with the narrowest window, and perhaps
// less deeply, which only tells whether it beats alpha. This is the idea of a principal-variation search.
func (w *worker) searchMove(next board, n *node, place, rankGap, alpha, beta int) int {
	depth := n.depth - 1 + endingExtension(next)
	ply := n.ply + 1
	hash := next.hash()
	if depth > 0 {
		// The search of next will need its entry, which can travel from memory in the meantime.
		prefetch(w.table.slot(hash))
	}
	if place == 0 {
		return -w.search(next, depth+n.extension, ply, -beta, -alpha)
	}
	reduction := 0
	if depth > 0 {
		// The search of next needs this evaluation too, and will find it in the cache.
		surplus := -w.evaluate(next, hash) - alpha
		reduction = n.lateMoveReduction(place, rankGap, surplus)
	}
	score := -w.search(next, depth-reduction, ply, -alpha-1, -alpha)
	if score > alpha && reduction > 0 {
		// The move is better than it looked, so it is tested again at the full depth.
		score = -w.search(next, depth, ply, -alpha-1, -alpha)
	}
	if score <= alpha || score >= beta {
		return score
	}
	return -w.search(next, depth, ply, -beta, -alpha)
}
