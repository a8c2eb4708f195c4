package ballfight

import "github.com/botcade/botcade/game/ballfight"

// These say how much of a group's points count toward an estimate, in percent.
// They come from a least-squares fit to the values that searches found.
const (
	// The side to move takes the largest group.
	largestPercent = 74
	// Its rival takes the second largest of the same rotation.
	replyPercent = 35
	// The largest group of another rotation may still be there afterwards.
	otherRotationPercent = 16
)

// estimate guesses the value of a position for the side to move, without playing a move.
// Once the guess has reached beta, a higher one would change nothing, so it skips the remaining rotations.
func (n *node) estimate(minGroup, beta int) int {
	const (
		// The guess is lowered by this correction, unless no group is worth smallGroupPoints.
		correction       = 1
		smallGroupPoints = 9
	)

	// These are the points of the largest group of all, and of the largest in another rotation.
	var bestPoints, otherPoints int
	// exchange is what taking the largest group is worth after the reply, in hundredths of a point.
	var exchange int
	for rotation := range ballfight.Rotation(rotations) {
		if rotation == ballfight.Left {
			n.rotate()
		}
		n.boards[rotation].findLinks(&n.links[rotation])
		largest, second := twoLargest(n.groups[:n.findGroups(rotation)])
		if largest.size() < minGroup {
			continue
		}
		if largest.points() > bestPoints {
			otherPoints = bestPoints
			bestPoints = largest.points()
			exchange = largestPercent*largest.points() - replyPercent*second.points()
		} else {
			otherPoints = max(otherPoints, largest.points())
		}
		guess := (exchange+otherRotationPercent*otherPoints)/100 - correction
		if guess >= beta && bestPoints > 1 {
			return guess
		}
	}

	guess := (exchange + otherRotationPercent*otherPoints) / 100
	switch {
	case bestPoints == 1:
		// Only single balls are left. The players take them by turns, so an odd number is worth one point.
		return n.position().balls % 2
	case bestPoints < smallGroupPoints:
		return guess
	default:
		return guess - correction
	}
}

// twoLargest returns the two largest of some moves. It uses min and max because
// they need no branch, which the processor would often guess wrongly here.
func twoLargest(moves []move) (largest, second move) {
	for _, m := range moves {
		second = max(second, min(largest, m))
		largest = max(largest, m)
	}
	return largest, second
}
