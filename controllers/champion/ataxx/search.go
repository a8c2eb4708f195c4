package ataxx

import (
	"cmp"

	"github.com/botcade/botcade/game/ataxx"
)

const (
	maxPly = 128
	// A won game scores win less its distance, so above decided.
	win      = 30000
	decided  = win - 2*maxPly
	infinity = win + 1
)

// worker is one thread's search. All its memory is here, so searching never allocates.
type worker struct {
	*shared
	lists     [maxPly][maxMoves]ranked
	history   [1 << 12]int16
	evaluated [1 << 15]struct {
		check uint16
		score int16
	}
	// statics holds the evaluations along the line being searched.
	statics [maxPly]int
	nodes   int
	aborted bool
	// best is the best move at the root so far.
	best move
}

// evaluate remembers its answers, as each deeper search meets the last one's leaves again.
func (w *worker) evaluate(b board) int {
	hash := b.hash()
	slot, check := &w.evaluated[hash%uint64(len(w.evaluated))], uint16(hash>>48)|1
	if slot.check != check {
		slot.check, slot.score = check, int16(w.network.Evaluate(b.us, b.them, b.empty))
	}
	return int(slot.score)
}

// search is a fail-soft principal-variation search.
func (w *worker) search(b board, depth, ply, alpha, beta int) int {
	if w.nodes++; w.nodes%checkEvery == 0 {
		w.checkLimits()
	}
	stuck := b.targets() == 0
	switch {
	case b.us == 0 || stuck && b.passed().targets() == 0:
		return cmp.Compare(b.lead(), 0) * (win - ply)
	case b.quiet >= ataxx.DrawClock:
		return 0
	case ply >= maxPly-1:
		return w.evaluate(b)
	case stuck:
		w.statics[ply] = -infinity
		return -w.search(b.passed(), depth, ply+1, -beta, -alpha)
	case depth <= 0:
		return w.evaluate(b)
	}

	// The table's entry comes from memory while the position is evaluated.
	hash := b.hash()
	prefetch(w.table.slot(hash))
	n := node{depth: depth, ply: ply, static: w.evaluate(b), principal: beta-alpha > 1}
	if w.statics[ply] = n.static; ply >= 2 && n.static > w.statics[ply-2] {
		n.improving = 1
	}
	known := w.table.probe(hash)
	if score := fromTable(known.score(), ply); !n.principal && known.depth() >= depth &&
		(known.bound()&atLeast != 0 && score >= beta || known.bound()&atMost != 0 && score <= alpha) {
		return score
	}
	if n.safeLead(beta) {
		return (2*n.static + beta) / 3
	}
	// A position that no shallower search has stored is unlikely to matter.
	if known.bound() == 0 && depth >= 3 {
		n.depth--
	}
	score, best := w.searchMoves(b, &n, known.move(), alpha, beta)
	if !w.aborted {
		w.table.store(hash, best, toTable(score, ply), n.depth, boundOf(score, alpha, beta))
	}
	return score
}

// searchMoves tries the table's move before it generates the others, as that one is often enough.
func (w *worker) searchMoves(b board, n *node, first move, alpha, beta int) (bestScore int, best move) {
	bestScore, best = -infinity, first
	count, margin := n.breadth(alpha, beta)
	var moves []ranked
	next := 0
	for place := 0; alpha < beta && (place < count || bestScore < -decided); place++ {
		m, gap := first, 0
		if place > 0 || !b.allows(first) {
			if moves == nil {
				moves = w.generate(b, &w.lists[n.ply], margin)
			}
			if next < len(moves) && pickBest(moves[next:]).move() == first {
				if next++; next < len(moves) {
					pickBest(moves[next:])
				}
			}
			if next == len(moves) {
				break
			}
			m, gap = moves[next].move(), moves[0].rank()-moves[next].rank()
			if next++; gap > margin && bestScore > -decided {
				break
			}
		}
		score := w.searchMove(b.play(m), n, place, gap, alpha, beta)
		if w.aborted {
			break
		}
		bestScore = max(bestScore, score)
		if score > alpha {
			alpha, best = score, m
			if n.ply == 0 {
				w.best = m
			}
		}
	}
	if alpha >= beta {
		w.reward(best, moves[:next], n.depth)
	} else if margin < anyMargin {
		// No loss is proved, as a move that was left out may save the game.
		bestScore = max(bestScore, -decided)
	}
	return bestScore, best
}

// searchMove gives the first move a full search. The others only have to be shown worse, and unlikely ones less deeply.
func (w *worker) searchMove(next board, n *node, place, gap, alpha, beta int) int {
	depth, ply := n.depth-1, n.ply+1
	if place > 0 {
		reduction := n.reduction(place, gap)
		score := -w.search(next, depth-reduction, ply, -alpha-1, -alpha)
		if score > alpha && reduction > 0 {
			score = -w.search(next, depth, ply, -alpha-1, -alpha)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -w.search(next, depth, ply, -beta, -alpha)
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	default:
		return exact
	}
}

// toTable counts a win's distance from this position instead of from the root.
func toTable(score, ply int) int {
	switch {
	case score > decided:
		return score + ply
	case score < -decided:
		return score - ply
	default:
		return score
	}
}

func fromTable(score, ply int) int { return toTable(score, -ply) }
