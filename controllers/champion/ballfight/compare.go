package ballfight

import (
	"context"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
	"github.com/botcade/botcade/game/ballfight"
)

// Comparison is what [Compare] finds.
type Comparison = search.Comparison

// Compare searches a board that has balls, and a move on it, equally deeply. It visits about as many positions as
// nodes says, however long that takes, so the answer is the same on any machine. If the context ends, it stops
// after the depth that it is at.
func Compare(ctx context.Context, board *ballfight.Board, played ballfight.Move, nodes int) Comparison {
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)
	return s.Compare(ctx, board, played, nodes)
}
