package ataxx

import (
	"cmp"
	"math"

	"github.com/botcade/botcade/game/ataxx"
)

const (
	maxPly = 128
	// A won game scores win less its distance, so above decided.
	win      = 30000
	decided  = win - 2*maxPly
	infinity = win + 1
)

// reductions says how much shallower a late move is searched, by depth and by place in the order.
var reductions = func() (table [64][64]int8) {
	for depth := 1; depth < 64; depth++ {
		for place := 1; place < 64; place++ {
			table[depth][place] = int8(1 + 0.7*math.Log(float64(depth))*math.Log(float64(place)))
		}
	}
	return table
}()

// worker is one thread's search. All its memory is here, so searching never allocates.
type worker struct {
	*shared
	lists     [maxPly][maxMoves]ranked
	history   [1 << 12]int16
	evaluated [1 << 15]struct {
		check uint16
		score int16
	}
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
func (w *worker) search(b board, depth, ply, alpha, beta int, mayPass bool) int {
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
		return -w.search(b.passed(), depth, ply+1, -beta, -alpha, false)
	case depth <= 0:
		return w.evaluate(b)
	}

	hash := b.hash()
	known := w.table.probe(hash)
	principal := beta-alpha > 1
	if score := fromTable(known.score(), ply); !principal && known.depth() >= depth &&
		(known.bound()&atLeast != 0 && score >= beta || known.bound()&atMost != 0 && score <= alpha) {
		return score
	}
	if !principal && beta > -decided && beta < decided {
		static := w.evaluate(b)
		// So far ahead that a shallow search will not undo it.
		if depth <= 6 && static >= beta+60*depth {
			return static
		}
		// If even passing holds, a real move will. Near the end, having to move can hurt.
		if mayPass && depth >= 3 && static >= beta+200 && b.empty.Count() > 10 {
			if score := -w.search(b.passed(), depth-3-depth/4, ply+1, -beta, -alpha, false); score >= beta {
				return min(score, decided)
			}
		}
	}
	score, best := w.searchMoves(b, known.move(), depth, ply, alpha, beta)
	if !w.aborted {
		w.table.store(hash, best, toTable(score, ply), depth, boundOf(score, alpha, beta))
	}
	return score
}

// searchMoves tries the table's move before it generates the others, as that one is often enough.
func (w *worker) searchMoves(b board, first move, depth, ply, alpha, beta int) (bestScore int, best move) {
	bestScore, best = -infinity, first
	var moves []ranked
	next := 0
	for place := 0; alpha < beta; place++ {
		m := first
		if place > 0 || !b.allows(first) {
			if moves == nil {
				moves = w.generate(b, &w.lists[ply], ply > 0 && depth <= 3)
			}
			if next == len(moves) || ply > 0 && bestScore > -decided && place >= 3+2*depth*depth {
				break
			}
			m = pickBest(moves[next:])
			if next++; m == first {
				continue
			}
		}
		score := w.searchMove(b.play(m), place, depth, ply, alpha, beta)
		if w.aborted {
			break
		}
		bestScore = max(bestScore, score)
		if score > alpha {
			alpha, best = score, m
			if ply == 0 {
				w.best = m
			}
		}
	}
	if alpha >= beta {
		w.reward(best, moves[:next], depth)
	}
	return bestScore, best
}

// searchMove gives the first move a full search. The others only have to be shown worse, and late ones less deeply.
func (w *worker) searchMove(next board, place, depth, ply, alpha, beta int) int {
	if place > 0 {
		reduction := 0
		if depth >= 2 && place >= 2 {
			reduction = int(reductions[min(depth, 63)][min(place, 63)])
		}
		score := -w.search(next, depth-1-reduction, ply+1, -alpha-1, -alpha, true)
		if score > alpha && reduction > 0 {
			score = -w.search(next, depth-1, ply+1, -alpha-1, -alpha, true)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -w.search(next, depth-1, ply+1, -beta, -alpha, true)
}

func (w *worker) reward(best move, tried []ranked, depth int) {
	bonus := min(8*depth*depth, 256)
	w.learn(best, bonus)
	for _, r := range tried {
		if r.move() != best {
			w.learn(r.move(), -bonus)
		}
	}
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
