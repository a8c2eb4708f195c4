package ballfight

import (
	"slices"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

const (
	// A ply is one move of one player. The position to move in, called the root, is at ply 0.
	maxPly = 64
	// infinity is more than the value of any position.
	infinity = 1 << 20
	// nodesPerClockCheck is how many positions are visited between looks at the clock.
	nodesPerClockCheck = 32
)

// searcher holds all the memory of a search, so searching never allocates.
type searcher struct {
	// stack has a node for each ply of the line that is being searched.
	stack    [maxPly + 1]node
	table    table
	budget   budget.Budget
	minGroup int
	nodes    int
	// maxNodes, unless it is 0, stops the search at the same place on every machine.
	maxNodes int
	// stopped is set when the time is up. Values that are returned after that mean nothing.
	stopped bool
	// assumeGreedy is set to search as if the rival always took a largest group.
	assumeGreedy bool
	// guesses counts the estimates and the skipped moves. A search that adds none is exact.
	guesses int
	// bestMove is the best move at the root so far.
	bestMove move
}

// result is what a search found.
type result struct {
	move move
	// value is how many more points we expect to win than the rival, from now on.
	value int
	depth int
	exact bool
}

// run searches one move deeper each time, until the time is up or the result is exact.
func (s *searcher) run(board *ballfight.Board, moveBudget budget.Budget) result {
	s.budget = moveBudget
	s.minGroup = board.MinGroup()
	s.nodes = 0
	s.stopped = false
	s.table.forget()

	root := &s.stack[0]
	*root.position() = positionOf(board)
	s.bestMove = root.largestMove(s.minGroup)

	var found result
	for depth := 1; depth < maxPly && !found.exact; depth++ {
		s.guesses = 0
		value := s.search(0, depth, -infinity, infinity, false)
		if s.stopped {
			break
		}
		found = result{
			value: value,
			depth: depth,
			exact: s.guesses == 0,
		}
	}
	// Even a depth that was not finished may have found a better move.
	found.move = s.bestMove
	return found
}

// search returns how many more points the side to move will win than its rival,
// from the position in s.stack[ply] on. It looks depth moves ahead.
//
// The side to move is already sure of alpha, and its rival can avoid anything from
// beta up. So a value outside that window only has to be right as a bound.
func (s *searcher) search(ply, depth, alpha, beta int, rivalPassed bool) int {
	n := &s.stack[ply]
	if n.position().balls == 0 {
		return 0
	}
	s.nodes++
	if s.nodes%nodesPerClockCheck == 0 && s.budget.PastHardLimit() {
		s.stopped = true
	}
	if s.nodes == s.maxNodes {
		s.stopped = true
	}
	if depth <= 0 {
		s.guesses++
		return n.estimate(s.minGroup, beta)
	}

	key := s.table.key(n.position().hash(), rivalPassed)
	slot := s.table.slot(key)
	tableMove := noMove
	if slot.key == key {
		// The root is always searched, because a move is needed there and not only a value.
		if ply > 0 && slot.settles(depth, alpha, beta) {
			if !slot.exact {
				s.guesses++
			}
			return slot.value(alpha)
		}
		tableMove = slot.bestMove
	}

	guessesBefore := s.guesses
	value, bestMove := s.searchMoves(ply, depth, alpha, beta, tableMove, rivalPassed)
	if s.stopped {
		return 0
	}
	*slot = entry{
		key:      key,
		bestMove: bestMove,
		depth:    int8(depth),
		exact:    s.guesses == guessesBefore,
	}
	slot.setBounds(value, alpha, beta)
	return value
}

// searchMoves returns the best move of a position and its value. It tries the move that was best in
// an earlier search, and then goes from the largest group down.
func (s *searcher) searchMoves(ply, depth, alpha, beta int, tableMove move, rivalPassed bool) (int, move) {
	n := &s.stack[ply]
	mayPrune := n.position().balls > endgameBalls
	moves, largestSize := s.candidateMoves(ply, mayPrune)
	tempo := tempoValue(largestSize)

	bestValue := -infinity
	bestMove := noMove
	for place := 0; place < len(moves) && alpha < beta; place++ {
		m := pickMove(moves, place, tableMove)
		reduction := 0
		if mayPrune && place > 0 {
			tooLate := ply > 0 && place >= movesWorthTrying(depth)
			// A small group cannot make up a large gap, unless it is the bait of a trap.
			tooSmall := m.points()-tempo <= alpha && !s.assumeGreedy
			if tooLate || tooSmall {
				// The remaining moves are no larger, so they are all skipped, and this is a guess at their value.
				s.guesses++
				skippedValue := min(alpha, m.points()-min(0, tempo))
				return max(bestValue, skippedValue), bestMove
			}
			reduction = lateMoveReduction(place, depth)
		}

		// A pass after a pass ends the game, so no more points are won.
		value := 0
		if m != pass || !rivalPassed {
			n.play(m, s.stack[ply+1].position())
			value = s.searchMove(m, ply, depth, reduction, alpha, beta, place == 0)
		}
		if s.stopped {
			break
		}
		if value > bestValue {
			bestValue = value
			bestMove = m
			alpha = max(alpha, value)
			if ply == 0 {
				s.bestMove = m
			}
		}
	}
	return bestValue, bestMove
}

// candidateMoves returns the moves to try at a ply, and the size of the largest group.
func (s *searcher) candidateMoves(ply int, mayPrune bool) (moves []move, largestSize int) {
	const pairSize = 2

	n := &s.stack[ply]
	minSize := s.minGroup
	if ply > 0 && n.position().balls > crowdedBalls {
		minSize = max(minSize, pairSize)
	}
	moves = append(n.generateMoves(minSize), pass)
	largestSize = slices.Max(moves).size()

	rivalToMove := ply%2 == 1
	if s.assumeGreedy && rivalToMove && mayPrune {
		moves = slices.DeleteFunc(moves, func(m move) bool { return m.size() < largestSize })
		s.guesses++
	}
	return moves, largestSize
}

// pickMove swaps the move to try next into moves[place], and returns it.
func pickMove(moves []move, place int, tableMove move) move {
	if place == 0 && swapToFront(moves, tableMove) {
		return tableMove
	}
	swapLargestToFront(moves[place:])
	return moves[place]
}

// searchMove returns the value of a move that has been played into s.stack[ply+1].
//
// The first move is usually the best. Any other is first tested with the narrowest window, and
// perhaps less deeply, which only tells whether it beats alpha. If it does, it gets a full search.
func (s *searcher) searchMove(m move, ply, depth, reduction, alpha, beta int, isFirst bool) int {
	points := m.points()
	testIsCheaper := reduction > 0 || beta > alpha+1
	if !isFirst && testIsCheaper {
		testDepth := max(0, depth-1-reduction)
		value := points - s.search(ply+1, testDepth, points-(alpha+1), points-alpha, m == pass)
		if value <= alpha {
			return value
		}
	}
	return points - s.search(ply+1, depth-1, points-beta, points-alpha, m == pass)
}
