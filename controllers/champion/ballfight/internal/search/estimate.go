package search

import (
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/network"
)

// With more than this many balls there are nearly always enough real groups, so only the root tries single balls.
const crowdedBalls = 30

// usualMinSize returns the size of the smallest group that is worth listing.
func usualMinSize(n *board.Node, minGroup int) int {
	const pairSize = 2

	if n.Balls() > crowdedBalls {
		return max(minGroup, pairSize)
	}
	return minGroup
}

// UsualMoves returns the moves that a search tries in a position below the root, and that the network looks at.
func UsualMoves(n *board.Node, minGroup int) []board.Move {
	if moves := n.Moves(usualMinSize(n, minGroup)); len(moves) > 0 {
		return moves
	}
	return n.Moves(minGroup)
}

// glance reports whether a position has a group so large that its value is nearly sure to reach beta. Most moves leave
// the rival such a group. Finding groups takes most of a search's time, so it stops at the first rotation that has one.
func (s *Searcher) glance(n *board.Node, depth, beta int, known *entry) bool {
	// The side to move takes the largest group, and its rival the second. These are in 64ths of their worth.
	const (
		whole        = 64
		largestShare = 45
		secondShare  = 20
		doubtShare   = 12
		// The rival will also find something in another rotation.
		unseenReply = 2 * onePoint
	)
	if known.doubt > 0 && known.isSurelyAbove(beta, depth) {
		// An earlier glance has settled it.
		return true
	}
	n.StartList(usualMinSize(n, s.minGroup))
	// With the last rotation listed, the network would cost little more, and it knows better.
	for range board.Rotations - 1 {
		largest, second := twoLargest(n.ListRotation())
		known.estimate = int32((largestShare*worth(largest)-secondShare*worth(second))/whole - unseenReply)
		known.doubt = int32(doubtShare * worth(largest) / whole)
		if known.isSurelyAbove(beta, depth) {
			s.table.store(known)
			return true
		}
	}
	return false
}

// twoLargest returns the two largest of some moves. It uses min and max because
// they need no branch, which the processor would often guess wrongly here.
func twoLargest(moves []board.Move) (largest, second board.Move) {
	for _, m := range moves {
		second = max(second, min(largest, m))
		largest = max(largest, m)
	}
	return largest, second
}

// lookUp returns the entry of a position, which has then been examined.
func (s *Searcher) lookUp(n *board.Node) entry {
	known := s.table.probe(n.Hash())
	if !known.examined {
		s.examine(n, &known)
	}
	return known
}

// examine finds all groups of a position, asks the network for its value, and stores the entry.
func (s *Searcher) examine(n *board.Node, known *entry) {
	const minDoubt = 6

	moves := UsualMoves(n, s.minGroup)
	largest := board.Largest(moves)
	*known = entry{key: known.key, largest: largest, examined: true}
	if largest != board.Pass {
		features := network.FeaturesOf(n, moves, largest)
		share, doubt := network.Guess(&features)
		known.upper = int32(worth(largest))
		known.estimate = shareOf(largest, share)
		known.doubt = max(shareOf(largest, doubt), minDoubt)
	}
	s.table.store(known)
}

// shareOf applies an output of the network to the worth of a move. The product needs more than 32 bits.
func shareOf(m board.Move, share int) int32 {
	return int32(int64(worth(m)) * int64(share) / network.Whole)
}
