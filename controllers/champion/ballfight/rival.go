package ballfight

import (
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
	"github.com/botcade/botcade/game/ballfight"
)

// rival watches the other player. A player who always takes the largest group, even
// where that costs points, can be led into traps. That wins far more than safe play.
type rival struct {
	// These describe the board that our last move left. ballsLeft is 0 before our first move.
	ballsLeft    int
	largestGroup int
	// expectedValue is by how much we expected to outscore the rival from that board on.
	expectedValue int

	replies int
	// pointsGivenAway adds up how much better than expected the rival's replies have been for us.
	pointsGivenAway int
	// skippedLargest is set once the rival has done anything but take a largest group.
	skippedLargest bool
}

// observeReply takes note of the rival's last move. The number of balls that are gone tells which group it took.
func (r *rival) observeReply(board *ballfight.Board) {
	if r.ballsLeft == 0 {
		return
	}
	r.replies++
	if r.ballsLeft-board.Balls() != r.largestGroup {
		r.skippedLargest = true
	}
}

// seemsGreedy reports whether we may count on the rival to go on taking the largest group.
// A good player often takes it too, but seldom for so long or at such a cost.
func (r *rival) seemsGreedy() bool {
	const (
		minReplies = 2
		// Evidence is counted in points given away. Each greedy reply counts as a few more.
		evidencePerReply = 5
		minEvidence      = 28
	)
	evidence := r.pointsGivenAway + evidencePerReply*r.replies
	return !r.skippedLargest && r.replies >= minReplies && evidence >= minEvidence
}

// observeOurMove takes note of what our search found on a board, and of the board that its move leaves.
func (r *rival) observeOurMove(board *ballfight.Board, found search.Result) {
	if r.ballsLeft > 0 {
		greedyPoints := r.largestGroup * r.largestGroup
		r.pointsGivenAway += found.Points() - greedyPoints - r.expectedValue
	}
	after, points := board.After(found.Move)
	r.ballsLeft = after.Balls()
	r.expectedValue = found.Points() - points
	r.largestGroup = 0
	for _, group := range after.Moves(nil) {
		r.largestGroup = max(r.largestGroup, group.Size)
	}
}
