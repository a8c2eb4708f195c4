package ataxx

import (
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// nodesPerLimitCheck is how many positions are visited between looks at the limits.
const nodesPerLimitCheck = 64

// limitsFor decides how much of the clock to spend on one move. It returns the two limits of a budget.Budget.
func limitsFor(clock game.Time, position ataxx.Position) (soft, hard time.Duration) {
	const (
		// The reserve covers sending the move, and moments in which another program has the processor.
		reserve = 150 * time.Millisecond
		// Even with the clock inside the reserve, one part in this many is used.
		emergencyParts = 16
		// No move takes more than one part in this many.
		longestMoveParts = 3
		// A depth that has begun may run on to this many times the fair share.
		maxOverrun = 3
	)

	if clock.Left == 0 {
		// The game has no clock, only a limit for each move.
		return clock.Limit, clock.Limit
	}
	usable := max(clock.Left-reserve, clock.Left/emergencyParts)
	longest := min(clock.Limit, usable/longestMoveParts)
	if clock.Nodes > 0 || clock.Depth > 0 || clock.Limit < clock.Left {
		// Another limit is meant to end the search, so the clock only guards against losing on time.
		return longest, longest
	}

	fairShare := usable/time.Duration(sharesOfClock(position)) + clock.Increment*3/4
	// A depth that began after two thirds of the share would usually end far beyond it.
	soft = min(longest, fairShare*2/3)
	hard = min(longest, fairShare*maxOverrun)
	return soft, hard
}

// sharesOfClock says into how many parts to divide the time that is left, so that this move gets one.
// Time buys the most in the middle game, so the opening gets less than an even share and the middle game more.
func sharesOfClock(position ataxx.Position) int {
	const (
		// The opening lasts while this many squares are free.
		openingHoles = 28
		// There is a part for each free square, and these many more, because jumps fill no square.
		extraInOpening = 34
		extraLater     = 9
	)
	holes := position.Empty().Count()
	if holes >= openingHoles {
		return holes + extraInOpening
	}
	return holes + extraLater
}

// patience returns what percentage of the soft limit to use. If the best move has cost nearly all
// the nodes, the others were easy to refute, and the time is better saved for a harder choice.
func (w *worker) patience() int {
	const (
		most  = 230
		least = 55
	)
	return most - int(int64(most-least)*int64(w.rootNodes[w.bestMove])/int64(w.nodes))
}

// checkLimits aborts the worker's search if it has reached any limit.
func (w *worker) checkLimits() {
	select {
	case <-w.stop:
		w.halted.Store(true)
	default:
	}
	outOfNodes := w.maxNodes > 0 && w.nodes >= w.maxNodes
	w.aborted = w.halted.Load() || outOfNodes || w.budget.PastHardLimit()
}
