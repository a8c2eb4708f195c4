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
	s.best = slices.Max(append(s.stack[0].expand(s.minGroup), pass))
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
	if s.nodes++; s.nodes%64 == 0 && s.budget.Spent() {
		s.stopped = true
	}
	if depth == 0 {
		s.guesses++
		return slices.Max(append(n.expand(s.minGroup), pass)).points() / 2
	}
	key := n.boards[0].hash() ^ s.salt
	if rivalPassed {
		key = ^key
	}
	slot, first := &s.table[key%tableSize], move(0)
	if slot.key == key {
		first = slot.move
		if lower, upper := int(slot.lower), int(slot.upper); ply > 0 && (slot.exact || int(slot.depth) >= depth) && (lower >= beta || upper <= alpha || lower == upper) {
			if !slot.exact {
				s.guesses++
			}
			return min(max(lower, alpha), upper)
		}
	}

	moves := append(n.expand(s.minGroup), pass)
	guesses, best, bestMove, startAlpha := s.guesses, -infinity, move(0), alpha
	for i := range moves {
		if i >= 6+2*depth && ply > 0 {
			s.guesses++
			break
		}
		m := first
		if at := slices.Index(moves, first); i == 0 && at >= 0 {
			moves[0], moves[at] = first, moves[0]
		} else {
			m = pickLargest(moves[i:])
		}
		value := 0 // A pass after a pass ends the game.
		if m != pass || !rivalPassed {
			n.play(m, &s.stack[ply+1].boards[0])
			value = m.points() - s.value(ply+1, depth-1, m.points()-beta, m.points()-alpha, m == pass)
		}
		if s.stopped {
			return 0
		}
		if value > best {
			best, bestMove, alpha = value, m, max(alpha, value)
			if ply == 0 {
				s.best = m
			}
		}
		if alpha >= beta {
			break
		}
	}
	*slot = entry{key, bestMove, -infinity, infinity, int8(depth), s.guesses == guesses}
	if best > startAlpha {
		slot.lower = int32(best)
	}
	if best < beta {
		slot.upper = int32(best)
	}
	return best
}
