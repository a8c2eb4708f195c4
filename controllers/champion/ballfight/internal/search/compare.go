package search

import (
	"context"
	"math"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/game/ballfight"
)

// Comparison has the fields of the champion's Comparison, which describes them.
type Comparison struct {
	Line         []ballfight.Move
	Best, Played int
	Exact        bool
}

// Compare searches a board, and a move on it, equally deeply.
func (s *Searcher) Compare(ctx context.Context, b *ballfight.Board, played ballfight.Move, nodes int) Comparison {
	root := s.start(b, Limits{Time: math.MaxInt64, Nodes: max(nodes, 1)})
	// The first depth has no limit, so that there is always an answer.
	s.maxNodes = 0

	after, points := b.After(played)
	var found Comparison
	for depth := onePly; depth < maxDepth && !found.Exact; depth += depthStep {
		s.guesses = 0
		best := resultOf(s.searchRoot(depth, &root), depth)
		line := s.expectedLine(best.Depth)
		s.stack[1].Set(&after)
		reply := s.search(1, depth-onePly-firstReduction, -infinity, infinity)
		if s.stopped {
			break
		}
		found = Comparison{Line: line, Best: best.Points(), Exact: s.guesses == 0}
		found.Played = resultOf(points*onePoint-reply, depth).Points()
		if afterBest, _ := b.After(line[0]); afterBest == after {
			// Two searches of one move may differ a little, as the second has learned from the first.
			found.Played = found.Best
		}
		if s.nodes >= nodes || ctx.Err() != nil {
			break
		}
		s.maxNodes = nodes
	}
	return found
}

// expectedLine returns the best move at the root, and the replies to it as far as the table knows them.
func (s *Searcher) expectedLine(plies int) []ballfight.Move {
	m := s.bestMove
	line := []ballfight.Move{m.GameMove()}
	for ply := 1; ply < min(plies, maxPly) && m != board.Pass; ply++ {
		s.stack[ply-1].Play(m, &s.stack[ply])
		known := s.table.probe(s.stack[ply].Hash())
		// A position that is worth nothing may still hold the move that an earlier search liked.
		if known.bestMove == board.Pass || known.upper == 0 {
			break
		}
		m = known.bestMove
		line = append(line, m.GameMove())
	}
	return line
}
