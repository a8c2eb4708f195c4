package search

import (
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/game/ballfight"
)

// This file searches as if the rival always took a largest group. Such a rival never passes, so a position can be worth
// less than nothing to it, and a small group can be the bait that wins far more than its own points.
// A round is our move and the rival's reply.

// RunAgainstGreedy is Run for a rival who always takes a largest group.
func (s *Searcher) RunAgainstGreedy(b *ballfight.Board, limits Limits) Result {
	// With this few balls there is little to win by a trap, and safe play can be exact.
	const fewBalls = 12
	if b.Balls() <= fewBalls {
		return s.Run(b, limits)
	}

	s.start(b, limits)
	var found Result
	for rounds := 1; 2*rounds <= maxPly; rounds++ {
		value := s.setTrap(0, rounds, infinity)
		if s.stopped {
			break
		}
		found = resultOf(value, 2*rounds*onePly)
	}
	return s.finish(found)
}

// setTrap returns the value of the position in s.stack[ply], where we are to move. It may stop once it has reached beta.
func (s *Searcher) setTrap(ply, rounds, beta int) int {
	const (
		// Below the root only so many moves are tried, beside the pass.
		width = 12
		// From this place on, a move is searched in full only if a shorter search makes it the best.
		latePlace = 1
	)
	n := &s.stack[ply]
	s.visit()
	known := s.lookUp(n)
	if rounds == 0 || known.largest == board.Pass {
		return int(known.estimate)
	}

	m := known.largest
	if known.bestMove != board.Pass {
		m = known.bestMove
	}
	rest := s.otherMoves(ply, m)
	best := -infinity
	for place := 0; best < beta; place++ {
		n.Play(m, &s.stack[ply+1])
		value := infinity
		if place >= latePlace && rounds > 1 {
			value = worth(m) - s.replyGreedily(ply+1, rounds/2, worth(m)-best)
		}
		if value > best {
			value = worth(m) - s.replyGreedily(ply+1, rounds, worth(m)-best)
		}
		if s.stopped {
			break
		}
		if value > best {
			best = value
			s.noteBestMove(ply, m, &known)
		}
		if m == board.Pass {
			break
		}
		m, rest = takeLargest(rest)
		if ply > 0 && place+1 == width {
			m = board.Pass
		}
	}
	s.table.store(&known)
	return best
}

// replyGreedily returns the value of the position in s.stack[ply] for the rival, who takes whichever
// of the largest groups is worst for us. It may stop once it has reached beta.
func (s *Searcher) replyGreedily(ply, rounds, beta int) int {
	n := &s.stack[ply]
	s.visit()
	m, rest := takeLargest(UsualMoves(n, s.minGroup))
	if m == board.Pass {
		return 0
	}
	gain := worth(m)
	best := -infinity
	for worth(m) == gain && best < beta && !s.stopped {
		n.Play(m, &s.stack[ply+1])
		best = max(best, gain-s.setTrap(ply+1, rounds-1, gain-best))
		m, rest = takeLargest(rest)
	}
	return best
}
