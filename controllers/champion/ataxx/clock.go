package ataxx

import (
	"time"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// nodesPerLimitCheck is how many positions are visited between looks at the limits.
const nodesPerLimitCheck = 64

// budgetFor decides how much of the time on the clock to spend on one move.
func budgetFor(clock game.Time, position ataxx.Position) budget.Budget {
	const (
		// The reserve covers sending the move, and moments in which another program has the processor.
		reserve = 150 * time.Millisecond
		// Even with the clock inside the reserve, one part in this many is used.
		emergencyParts = 16
		// No move takes more than one part in this many.
		longestMoveParts = 3
		// We expect to make a move for each free square, and this many more, because jumps fill no square.
		extraMoves = 16
		// A depth that has begun may run on to this many times the fair share.
		maxOverrun = 3
	)

	if clock.Left == 0 {
		// The game has no clock, only a limit for each move.
		return budget.New(clock.Limit, clock.Limit)
	}
	usable := max(clock.Left-reserve, clock.Left/emergencyParts)
	longest := min(clock.Limit, usable/longestMoveParts)
	if clock.Nodes > 0 || clock.Depth > 0 || clock.Limit < clock.Left {
		// Another limit is meant to end the search, so the clock only guards against losing on time.
		return budget.New(longest, longest)
	}

	movesToCome := position.Empty().Count() + extraMoves
	fairShare := usable/time.Duration(movesToCome) + clock.Increment*3/4
	// A depth that began after two thirds of the share would usually end far beyond it.
	soft := min(longest, fairShare*2/3)
	hard := min(longest, fairShare*maxOverrun)
	return budget.New(soft, hard)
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
