package ballfight

import (
	"context"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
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
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)
	return Comparison(s.Compare(ctx, board, played, nodes))
}
