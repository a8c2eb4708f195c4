package ballfight

import "github.com/botcade/botcade/game/ballfight"

// In percent: of the largest group, of the next in its rotation, and of the largest in another.
const ownShare, rivalShare, elsewhereShare = 74, 35, 16

// estimate guesses a position's value. The side to move takes the largest group,
// and the rival the next one beside it. The shares come from a least-squares fit to
// searched values. It looks at no more rotations once it has reached enough.
func (n *node) estimate(minGroup, enough int) int {
	var best, elsewhere, value int
	for r := range ballfight.Rotation(3) {
		if r == ballfight.Left {
			n.boards[0].turnBoth(&n.boards[ballfight.Left], &n.boards[ballfight.Right])
		}
		n.boards[r].link(&n.links[r])
		var largest, next move
		for _, group := range n.groups[:n.label(r)] {
			largest, next = max(largest, group), max(next, min(largest, group))
		}
		if largest.size() < minGroup {
			continue
		}
		if largest.points() > best {
			value = ownShare*largest.points() - rivalShare*next.points()
		}
		best, elsewhere = max(best, largest.points()), max(elsewhere, min(best, largest.points()))
		if guess := (value+elsewhereShare*elsewhere)/100 - 1; guess >= enough && best > 1 {
			return guess
		}
	}
	guess := (value + elsewhereShare*elsewhere) / 100
	switch {
	case best == 1:
		// Lone balls are taken by turns.
		return n.boards[0].balls % 2
	case best < 9:
		return guess
	default:
		return guess - 1
	}
}
