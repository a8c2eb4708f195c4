// Package search is the BallFight champion's look ahead.
//
// The value of a position is how many more points the side to move will win from there on than its rival.
// It is never below 0: if every shot loses, the side to move passes, and its rival can do no better than to pass too.
// So a move is never worth more than its own points, and most small groups need not be tried at all.
//
//   - run.go starts a search, and deepens it until it reaches a limit.
//   - search.go is the search, and prune.go says which moves it may skip.
//   - estimate.go guesses the value of a position, and table.go remembers what is known of one.
//   - trap.go is another search, for a greedy rival, and compare.go judges a move that was played.
package search

import (
	"slices"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
)

const (
	// A ply is one move of one player. The position to move in, called the root, is at ply 0.
	maxPly = 64
	// Depths are counted in fractions of a ply, and values in fractions of a point.
	onePly   = 16
	onePoint = 16
	// infinity is more than the value of any position.
	infinity = 1 << 24
)

// worth returns the points of a move as a value.
func worth(m board.Move) int {
	return m.Points() * onePoint
}

// search returns the value of the position in s.stack[ply], looking about depth ahead.
//
// The side to move is already sure of alpha, and its rival can avoid anything from
// beta up. So a value outside that window only has to be right as a bound.
func (s *Searcher) search(ply, depth, alpha, beta int) int {
	n := &s.stack[ply]
	if beta <= 0 || n.Balls() == 0 {
		return 0
	}
	s.visit()
	// With the narrowest window the only question is whether the value reaches beta, and a good guess can answer that.
	mayGuess := beta-alpha == 1 && n.Balls() > endgameBalls
	known := s.table.probe(n.Hash())
	if !known.examined {
		if mayGuess && s.glance(n, depth, beta, &known) {
			s.guesses++
			return int(known.estimate)
		}
		s.examine(n, &known)
	}
	if most := worth(known.largest); most <= max(alpha, 0) {
		return most
	}
	fullDepth := depth
	if mayGuess {
		depth -= known.depthSaved(beta)
	}
	if known.settles(depth, alpha, beta) {
		if !known.exact {
			s.guesses++
		}
		return known.value(alpha)
	}
	if depth <= 0 || ply == maxPly {
		s.guesses++
		return int(known.estimate)
	}

	guessesBefore := s.guesses
	value := s.searchMoves(ply, depth, alpha, beta, &known)
	isSurprise := (value >= beta) != (int(known.estimate) >= beta)
	if isSurprise && fullDepth-depth >= onePly/2 && !s.stopped {
		// The search was shortened on the strength of an estimate that now looks wrong.
		depth = fullDepth
		value = s.searchMoves(ply, depth, alpha, beta, &known)
	}
	if s.stopped {
		return 0
	}
	known.depth = int16(depth)
	known.exact = s.guesses == guessesBefore
	known.setBounds(value, alpha, beta)
	s.table.store(&known)
	return value
}

// searchMoves returns the value of a position, and notes its best move in known. It first tries the move
// that was best in an earlier search, which often makes listing the others needless. Then it goes down by size.
func (s *Searcher) searchMoves(ply, depth, alpha, beta int, known *entry) int {
	n := &s.stack[ply]
	// best starts as the value of passing.
	best := 0
	if ply == 0 {
		// A shot that is worth exactly nothing is played rather than a pass, because the rival may yet go wrong.
		best = -1
	}
	m := known.bestMove
	if worth(m) <= max(alpha, 0) {
		m = known.largest
	}
	var rest []board.Move
	for place := 0; m != board.Pass; place++ {
		// The move has to beat bar. It does if it leaves the rival less than slack.
		bar := max(alpha, best)
		c := candidate{place: place, depth: depth, slack: worth(m) - bar, doubt: int(known.doubt)}
		if c.slack <= 0 {
			// The remaining moves are no larger.
			return max(best, worth(m))
		}
		reduction := 0
		if place > 0 && n.Balls() > endgameBalls {
			if ply > 0 && c.isHopeless() {
				// The remaining moves are skipped too, and this is a guess at their value.
				s.guesses++
				return max(best, min(bar, worth(m)/2))
			}
			reduction = c.reduction(beta-alpha > 1)
		}

		n.Play(m, &s.stack[ply+1])
		var value int
		if place == 0 {
			value = s.valueOf(m, ply, depth-firstReduction, bar, beta)
		} else {
			value = s.valueOfLaterMove(m, ply, depth, reduction, bar, beta)
		}
		if s.stopped {
			return 0
		}
		best = max(best, value)
		if value > bar {
			s.noteBestMove(ply, m, known)
		}
		if best >= beta {
			return best
		}
		if place == 0 {
			rest = s.otherMoves(ply, m)
		}
		m, rest = takeLargest(rest)
	}
	if ply > 0 && n.Balls() > crowdedBalls {
		// The single balls were left out.
		s.guesses++
	}
	return best
}

func (s *Searcher) noteBestMove(ply int, m board.Move, known *entry) {
	known.bestMove = m
	if ply == 0 {
		s.bestMove = m
	}
}

// otherMoves returns the moves at a ply, without the one that was tried first.
func (s *Searcher) otherMoves(ply int, first board.Move) []board.Move {
	n := &s.stack[ply]
	var moves []board.Move
	if ply == 0 {
		moves = n.Moves(s.minGroup)
	} else {
		moves = UsualMoves(n, s.minGroup)
	}
	index := slices.Index(moves, first)
	if index < 0 {
		return moves
	}
	moves[0], moves[index] = moves[index], moves[0]
	return moves[1:]
}

// takeLargest returns the largest of some moves, or board.Pass if there is none, and the others.
// A search often stops after a few moves, so this is cheaper than sorting them all.
func takeLargest(moves []board.Move) (board.Move, []board.Move) {
	if len(moves) == 0 {
		return board.Pass, nil
	}
	largest := slices.Index(moves, board.Largest(moves))
	moves[0], moves[largest] = moves[largest], moves[0]
	return moves[0], moves[1:]
}

// valueOf returns the value of a move at some ply, once it has been played into the next.
func (s *Searcher) valueOf(m board.Move, ply, depth, alpha, beta int) int {
	gain := worth(m)
	return gain - s.search(ply+1, depth-onePly, gain-beta, gain-alpha)
}

// valueOfLaterMove is valueOf for any move but the first, which is usually the best. The move is first
// tested with the narrowest window, and perhaps less deeply, which only tells whether it beats alpha.
// If it does, it gets a full search.
func (s *Searcher) valueOfLaterMove(m board.Move, ply, depth, reduction, alpha, beta int) int {
	value := s.valueOf(m, ply, depth-reduction, alpha, alpha+1)
	if value > alpha && reduction > 0 {
		value = s.valueOf(m, ply, depth, alpha, alpha+1)
	}
	if value <= alpha || beta == alpha+1 {
		return value
	}
	return s.valueOf(m, ply, depth, alpha, beta)
}
