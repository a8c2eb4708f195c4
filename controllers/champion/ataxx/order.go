package ataxx

// maxMoves is more than any position has: each pair of cells two apart gives at most one jump.
const maxMoves = 320

// ranked is a move under its rank, so that the better compares greater.
type ranked int32

func (r ranked) move() move { return move(r & 0xfff) }

// What a move is expected to be worth, for ordering.
const (
	flipRank   = 1024
	copyRank   = 1200
	holeRank   = 256
	maxHistory = 1024
)

// generate lists the moves, each ranked by the stones that it wins, the hole that it leaves, and its history.
// In haste it leaves out jumps that are nearly always worse than some copy: those that flip
// nothing, and those to a cell that a copy reaches too.
func (w *worker) generate(b board, list *[maxMoves]ranked, hasty bool) []ranked {
	n := 0
	threatened := b.them.Grow().Grow()
	targets, copies := b.targets(), b.us.Grow()&b.empty
	jumps := targets
	if hasty && copies != 0 {
		jumps &= b.them.Grow() &^ copies
		targets = jumps | copies
	}
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		rank := (to.Near() & b.them).Count() * flipRank
		if copies.Has(to) {
			m := newMove(to, to)
			list[n] = ranked(rank+copyRank+int(w.history[m&0xfff]))<<12 | ranked(m)
			n++
		}
		if !jumps.Has(to) {
			continue
		}
		for sources := to.Far() & b.us; sources != 0; sources &= sources - 1 {
			from := sources.First()
			m := newMove(from, to)
			hole := (from.Near() & b.us).Count() * int(threatened>>(from%64)&1)
			list[n] = ranked(rank-hole*holeRank+int(w.history[m&0xfff]))<<12 | ranked(m)
			n++
		}
	}
	return list[:n]
}

// pickBest swaps the best of some moves to their front, and returns it.
func pickBest(moves []ranked) move {
	best, at := moves[0], 0
	for i, r := range moves {
		if r > best {
			best, at = r, i
		}
	}
	moves[at], moves[0] = moves[0], best
	return best.move()
}

// learn moves a move's history toward the limit, more slowly as it gets near.
func (w *worker) learn(m move, bonus int) {
	h := &w.history[m&0xfff]
	*h += int16(bonus - int(*h)*max(bonus, -bonus)/maxHistory)
}

// lead is the side to move's stones less the rival's.
func (b board) lead() int { return b.us.Count() - b.them.Count() }
