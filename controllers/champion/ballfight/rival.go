package ballfight

import "github.com/botcade/botcade/game/ballfight"

// rival watches the other player. One who always takes the largest group, even
// where that costs points, can be led into traps, which wins far more than safe play.
type rival struct {
	// What we left the rival last time: the balls, the size of the largest group, and the value that we expected.
	balls, largest, expected int
	// gifts is how much better than expected the rival's moves have been for us.
	gifts    int
	replies  int
	hasIdeas bool
}

// greedy takes note of the rival's last reply, and reports whether to count on more of the same.
func (r *rival) greedy(board *ballfight.Board) bool {
	if r.balls > 0 {
		r.replies++
		r.hasIdeas = r.hasIdeas || r.balls-board.Balls() != r.largest
	}
	// A good player often takes the largest group too, but seldom so long or at such a cost.
	return !r.hasIdeas && r.replies >= 2 && r.gifts+5*r.replies >= 28
}

// remember notes what a search found, and the board that its move leaves.
func (r *rival) remember(found result, left *node) {
	if r.balls > 0 {
		r.gifts += found.value - r.largest*r.largest - r.expected
	}
	r.balls, r.expected = left.boards[0].balls, found.value-found.move.points()
	r.largest = left.largest(1).size()
}
