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
