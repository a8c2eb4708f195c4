package ataxx

// history says how well each move has done in the search so far.
// A move that was good in one position is often good in similar ones.
type history struct {
	moves [1 << moveBits]historyScore
	// replies says the same of a move as the answer to the rival's last one.
	// Both moves are told apart only by their arrivals.
	replies [arrivals][arrivals]historyScore
}

// An arrival is the target of a move, and whether the move is a jump.
const arrivals = 2 * squareCount

func arrivalOf(m move) int {
	arrival := int(m.to())
	if m.isJump() {
		arrival += squareCount
	}
	return arrival
}

// historyScore runs from -maxHistory to maxHistory.
type historyScore int16

const maxHistory = 4096

// rank returns what history adds to the rank of a move that answers last. The mask only spares a bounds check.
func (h *history) rank(last, m move) int {
	// These are the ranks that the highest history of each kind is worth.
	const (
		moveRanks  = 28
		replyRanks = 14
	)
	forMove := moveRanks * int(h.moves[m&moveMask])
	forReply := replyRanks * int(h.replies[arrivalOf(last)][arrivalOf(m)])
	return (forMove + forReply) / maxHistory
}

// recordCutoff rewards a move that reached beta, and marks down those that were tried before it.
// A deeper search is better evidence, so it counts for more.
func (h *history) recordCutoff(last, best move, tried []rankedMove, depth int) {
	const (
		bonusPerDepth   = 228
		penaltyPerDepth = 145
		maxChange       = 1500
	)
	h.record(last, best, min(bonusPerDepth*depth, maxChange))
	for _, other := range tried {
		if other.move() != best {
			h.record(last, other.move(), -min(penaltyPerDepth*depth, maxChange))
		}
	}
}

func (h *history) record(last, m move, change int) {
	h.moves[m&moveMask].adjust(change)
	h.replies[arrivalOf(last)][arrivalOf(m)].adjust(change)
}

// adjust changes a score, by less and less as that gets near its limit.
func (s *historyScore) adjust(change int) {
	damping := int(*s) * abs(change) / maxHistory
	*s += historyScore(change - damping)
}
