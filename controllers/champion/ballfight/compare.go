package ballfight

import (
	"context"
	"math"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

// Comparison sets a move that was played beside the champion's choice.
type Comparison struct {
	// Line starts with the champion's choice, and goes on with the moves that it expects.
	Line []ballfight.Move
	// Best and Played say how many more points the mover wins than its rival with each move, from now on.
	Best, Played int
	// Exact is set if both were followed to the end of the game.
	Exact bool
}

// Compare searches a board that has balls, and a move on it, equally deeply. It visits about as many positions as
// nodes says, however long that takes, so the answer is the same on any machine. If the context ends, it stops
// after the depth that it is at.
func Compare(ctx context.Context, board *ballfight.Board, played ballfight.Move, nodes int) Comparison {
	s := searchers.Get().(*searcher)
	defer searchers.Put(s)
	s.budget = budget.New(math.MaxInt64, math.MaxInt64)
	s.minGroup = board.MinGroup()
	s.assumeGreedy = false
	s.nodes = 0
	s.stopped = false
	s.table.forget()
	// Depth 1 has no limit, so that there is always an answer.
	s.maxNodes = 0

	after, points := board.After(played)
	var found Comparison
	for depth := 1; depth < maxPly && !found.Exact; depth++ {
		s.guesses = 0
		*s.stack[0].position() = positionOf(board)
		best := s.search(0, depth, -infinity, infinity, false)
		line := s.expectedLine(depth)
		*s.stack[1].position() = positionOf(&after)
		playedValue := points - s.search(1, depth-1, -infinity, infinity, points == 0)
		if s.stopped {
			break
		}
		found = Comparison{Line: line, Best: best, Played: playedValue, Exact: s.guesses == 0}
		if s.nodes >= nodes || ctx.Err() != nil {
			break
		}
		s.maxNodes = nodes
	}
	return found
}

// expectedLine returns the best move at the root, and the replies to it as far as the table knows them.
func (s *searcher) expectedLine(depth int) []ballfight.Move {
	line := []ballfight.Move{s.bestMove.gameMove()}
	m := s.bestMove
	for ply := 1; ply < depth && m != pass && !s.stopped; ply++ {
		// A node can play only once it has found its moves.
		s.stack[ply-1].generateMoves(s.minGroup)
		next := s.stack[ply].position()
		s.stack[ply-1].play(m, next)
		key := s.table.key(next.hash(), false)
		slot := s.table.slot(key)
		if slot.key != key || slot.bestMove == noMove {
			break
		}
		m = slot.bestMove
		line = append(line, m.gameMove())
	}
	return line
}
