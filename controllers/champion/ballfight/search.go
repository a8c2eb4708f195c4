package ballfight

import (
	"slices"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

const (
	maxPly    = 64
	infinity  = 1 << 20
	tableSize = 1 << 16
	// fewBalls is where the search stops being selective, so that it becomes exact.
	fewBalls = 12
	// Above manyBalls there are nearly always enough real groups, so lone balls are tried only at the root.
	manyBalls = 30
)

// entry remembers a search of one position.
type entry struct {
	key          uint64
	move         move
	lower, upper int32
	depth        int8
	// exact is set if every line below reached the end of the game.
	exact bool
}

type search struct {
	stack [maxPly + 1]node
	table [tableSize]entry
	// salt changes with each move, which empties the table for free.
	salt     uint64
	budget   budget.Budget
	minGroup int
	nodes    int
	stopped  bool
	// trapping is set to search as if the rival always took a largest group.
	trapping bool
	// guesses counts the values that came from an estimate or a cut list of moves.
	guesses int
	best    move
}

type result struct {
	move         move
	value, depth int
	exact        bool
}

func (s *search) run(board *ballfight.Board, allowance budget.Budget) result {
	s.budget, s.minGroup, s.nodes, s.stopped = allowance, board.MinGroup(), 0, false
	s.salt += 0x9e3779b97f4a7c15
	s.stack[0].boards[0] = positionOf(board)
	s.best = s.stack[0].largest(s.minGroup)
	var r result
	for depth := 1; depth < maxPly && !r.exact; depth++ {
		s.guesses = 0
		value := s.value(0, depth, -infinity, infinity, false)
		if s.stopped {
			break
		}
		r = result{value: value, depth: depth, exact: s.guesses == 0}
	}
	r.move = s.best
	return r
}

// value returns how many more points the side to move will win than its rival.
func (s *search) value(ply, depth, alpha, beta int, rivalPassed bool) int {
	n := &s.stack[ply]
	if n.boards[0].balls == 0 {
		return 0
	}
	if s.nodes++; s.nodes%32 == 0 && s.budget.Spent() {
		s.stopped = true
	}
	if depth <= 0 {
		s.guesses++
		return n.estimate(s.minGroup, beta)
	}
	key := n.boards[0].hash() ^ s.salt
	if rivalPassed {
		key = ^key
	}
	slot, first := &s.table[key%tableSize], move(0)
	if slot.key == key {
		first = slot.move
		lower, upper := int(slot.lower), int(slot.upper)
		if ply > 0 && (slot.exact || int(slot.depth) >= depth) && (lower >= beta || upper <= alpha || lower == upper) {
			if !slot.exact {
				s.guesses++
			}
			return min(max(lower, alpha), upper)
		}
	}

	guesses := s.guesses
	best, bestMove := s.tryMoves(ply, depth, alpha, beta, first, rivalPassed)
	if s.stopped {
		return 0
	}
	*slot = entry{key, bestMove, -infinity, infinity, int8(depth), s.guesses == guesses}
	if best > alpha {
		slot.lower = int32(best)
	}
	if best < beta {
		slot.upper = int32(best)
	}
	return best
}

// tryMoves goes from the largest group down. Later ones get a shallower search, and the last none.
func (s *search) tryMoves(ply, depth, alpha, beta int, first move, rivalPassed bool) (best int, bestMove move) {
	n := &s.stack[ply]
	least, selective := s.minGroup, n.boards[0].balls > fewBalls
	if n.boards[0].balls > manyBalls && ply > 0 {
		least = max(least, 2)
	}
	moves := append(n.expand(least), pass)
	largest := slices.Max(moves).size()
	// tempo is about the least that having the move is worth to the rival. Where groups are small, it can be a burden.
	tempo := min(3, largest-2)
	if s.trapping && selective && ply%2 == 1 {
		moves = slices.DeleteFunc(moves, func(m move) bool { return m.size() < largest })
		s.guesses++
	}
	best = -infinity
	for i := 0; i < len(moves) && alpha < beta; i++ {
		m := first
		if i > 0 || !bringForward(moves, first) {
			m = pickLargest(moves[i:])
		}
		// A small group cannot make up a large gap.
		if selective && i > 0 && (ply > 0 && i >= 8+3*depth || m.points() <= alpha+tempo && !s.trapping) {
			s.guesses++
			return max(best, min(alpha, m.points()-min(0, tempo))), bestMove
		}
		value := 0 // A pass after a pass ends the game.
		if m != pass || !rivalPassed {
			n.play(m, &s.stack[ply+1].boards[0])
			reduction := 0
			if selective && i >= 4 && depth > 1 {
				reduction = 1 + min(i/6, 1) + min(i/14, 1)
			}
			value = s.reply(m, ply, depth, reduction, alpha, beta, i == 0)
		}
		if s.stopped {
			break
		}
		if value > best {
			best, bestMove, alpha = value, m, max(alpha, value)
			if ply == 0 {
				s.best = m
			}
		}
	}
	return best, bestMove
}

// reply is a move's value. One that is not the first only has to be shown no better, which is cheaper.
func (s *search) reply(m move, ply, depth, reduction, alpha, beta int, principal bool) int {
	after := func(depth, beta int) int {
		return m.points() - s.value(ply+1, depth, m.points()-beta, m.points()-alpha, m == pass)
	}
	if !principal && (reduction > 0 || beta > alpha+1) {
		if value := after(max(0, depth-1-reduction), alpha+1); value <= alpha {
			return value
		}
	}
	return after(depth-1, beta)
}
