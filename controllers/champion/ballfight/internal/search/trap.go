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

// setTrap returns the value of the position in s.stack[ply], where we are to move.
// It may stop once it has reached beta.
func (s *Searcher) setTrap(ply, rounds, beta int) int {
	// Below the root only so many shots are tried.
	const width = 12

	n := &s.stack[ply]
	s.visit()
	known := s.lookUp(n)
	if rounds == 0 || known.largest == board.Pass {
		return int(known.estimate)
	}

	// At the root the last depth's choice comes first, even if it is a pass, so that only a better move replaces it.
	first := known.bestMove
	switch {
	case ply == 0:
		first = s.bestMove
	case first == board.Pass:
		first = known.largest
	}
	best := s.tryBait(ply, rounds, first, -infinity)
	known.bestMove = first

	rest := s.otherMoves(ply, first)
	triedPass := first == board.Pass
	for place := 1; best < beta && !s.stopped; place++ {
		var m board.Move
		m, rest = takeLargest(rest)
		if ply > 0 && place == width {
			m = board.Pass
		}
		if m == board.Pass && triedPass {
			break
		}
		// A move is searched in full only if a shorter search makes it the best.
		isPromising := rounds == 1 || s.tryBait(ply, rounds/2, m, best) > best
		if isPromising {
			value := s.tryBait(ply, rounds, m, best)
			if value > best && !s.stopped {
				best = value
				s.noteBestMove(ply, m, &known)
			}
		}
		if m == board.Pass {
			break
		}
	}
	s.table.store(&known)
	return best
}

// tryBait returns the value of one of our moves. A value that is not above bar only has to be right as a bound.
func (s *Searcher) tryBait(ply, rounds int, m board.Move, bar int) int {
	s.stack[ply].Play(m, &s.stack[ply+1])
	return worth(m) - s.replyGreedily(ply+1, rounds, worth(m)-bar)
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
