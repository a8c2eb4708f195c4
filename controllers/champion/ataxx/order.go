package ataxx

// movePicker hands out the generated moves from the highest rank down.
type movePicker struct {
	moves []rankedMove
	// used counts the moves that have been handed out or skipped. They are at the front, in order.
	used int
}

// next returns the next move, and how far it ranks below the best one. It returns
// false if none is left. It skips tableMove, which the search tries before all others.
func (p *movePicker) next(tableMove move) (m move, rankGap int, ok bool) {
	for p.used < len(p.moves) {
		best := swapBestToFront(p.moves[p.used:])
		p.used++
		if best.move() != tableMove {
			return best.move(), p.moves[0].rank() - best.rank(), true
		}
	}
	return noMove, 0, false
}

// swapBestToFront makes the best of some moves the first, and returns it.
// A search often stops after a few moves, so this is cheaper than sorting them all.
func swapBestToFront(moves []rankedMove) rankedMove {
	best := moves[0]
	bestIndex := 0
	for i, candidate := range moves {
		if candidate > best {
			best = candidate
			bestIndex = i
		}
	}
	moves[bestIndex] = moves[0]
	moves[0] = best
	return best
}

// history holds a number for each move, which says how well it has done in the search so far.
// A move that was good in one position is often good in similar ones.
type history [1 << moveBits]int16

const (
	// A move's history runs from -maxHistory to maxHistory.
	maxHistory = 4096
	// This much history counts as one step of rank.
	historyPerRank = 256
)

// rank returns what a move's history adds to its rank. The mask only spares a bounds check.
func (h *history) rank(m move) int {
	return int(h[m&moveMask]) / historyPerRank
}

// recordCutoff rewards a move that reached beta, and marks down those that were tried before it.
// A deeper search is better evidence, so it counts for more.
func (h *history) recordCutoff(best move, tried []rankedMove, depth int) {
	const (
		bonusPerDepth   = 160
		penaltyPerDepth = 120
		maxChange       = 1500
	)
	h.adjust(best, min(bonusPerDepth*depth, maxChange))
	for _, other := range tried {
		if other.move() != best {
			h.adjust(other.move(), -min(penaltyPerDepth*depth, maxChange))
		}
	}
}

// adjust changes a move's history, by less and less as that gets near its limit.
func (h *history) adjust(m move, change int) {
	value := &h[m&moveMask]
	damping := int(*value) * abs(change) / maxHistory
	*value += int16(change - damping)
}
