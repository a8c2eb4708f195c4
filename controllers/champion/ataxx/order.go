package ataxx

import (
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
)

// maxMoves is more than any position has: each pair of cells two apart gives at most one jump.
const maxMoves = 320

// ranked is a move under its rank, so that the better compares greater.
type ranked int32

func (r ranked) move() move { return move(r & 0xfff) }
func (r ranked) rank() int  { return int(r >> 12) }

const (
	// A history runs to ±maxHistory, and historyPerRank of it counts as one rank.
	maxHistory, historyPerRank = 4096, 256
	anyMargin                  = 1 << 12
)

// generate lists the moves, ranked by the policy and by their history.
// It may leave out those that rank more than a margin below the best.
func (w *worker) generate(b board, list *[maxMoves]ranked, margin int) []ranked {
	view := policy.Look(b.us, b.them, b.empty)
	n, best := 0, -anyMargin
	offer := func(m move, rank int) {
		rank += int(w.history[m&0xfff]) / historyPerRank
		if list[n], best = ranked(rank<<12)|ranked(m), max(best, rank); rank >= best-margin {
			n++
		}
	}
	var jumpsTo, jumpsFrom [64]int16
	copies, targets := b.us.Grow(), b.targets()
	for rest := targets; rest != 0; rest &= rest - 1 {
		to := rest.First() % 64
		ring, gain, place := view.Target(to)
		jumpsTo[to] = int16(policy.Weight(ring+1) + policy.Weight(gain+1) + policy.Weight(place+1))
		if copies.Has(to) {
			offer(newMove(to, to), policy.Weight(ring)+policy.Weight(gain)+policy.Weight(place))
		}
	}
	bestSource := -anyMargin
	for rest := b.us & targets.Grow().Grow(); rest != 0; rest &= rest - 1 {
		from := rest.First() % 64
		ring, place := view.Source(from)
		jumpsFrom[from] = int16(policy.Weight(ring) + policy.Weight(place))
		bestSource = max(bestSource, int(jumpsFrom[from])+policy.Weight(view.Gap(from, 0)))
	}
	for rest := targets; rest != 0; rest &= rest - 1 {
		to := rest.First() % 64
		// Most jumps are ruled out by their target alone.
		if int(jumpsTo[to])+bestSource < best-margin {
			continue
		}
		for sources := to.Far() & b.us; sources != 0; sources &= sources - 1 {
			from := sources.First() % 64
			offer(newMove(from, to), int(jumpsTo[to]+jumpsFrom[from])+policy.Weight(view.Gap(from, to.Near()&b.them)))
		}
	}
	return list[:n]
}

// pickBest swaps the best of some moves to their front, and returns it.
func pickBest(moves []ranked) ranked {
	best, at := moves[0], 0
	for i, r := range moves {
		if r > best {
			best, at = r, i
		}
	}
	moves[at], moves[0] = moves[0], best
	return best
}

// reward raises the history of a move that refuted the rival's, and lowers that of those tried before it.
func (w *worker) reward(best move, tried []ranked, depth int) {
	w.learn(best, min(160*depth, 1500))
	for _, r := range tried {
		if r.move() != best {
			w.learn(r.move(), -min(120*depth, 1500))
		}
	}
}

// learn moves a move's history toward the limit, more slowly as it gets near.
func (w *worker) learn(m move, bonus int) {
	h := &w.history[m&0xfff]
	*h += int16(bonus - int(*h)*max(bonus, -bonus)/maxHistory)
}
