// Package ballfight is the BallFight champion: an iterative-deepening
// alpha-beta search on the score difference (search.go), over a board that is
// laid out for speed (position.go, moves.go). It sets traps for a greedy rival (rival.go).
package ballfight

import (
	"sync"
	"time"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

// Champion is a controllers.BallFight.
type Champion struct{ rival rival }

// searches lets games reuse the memory of a search.
var searches = sync.Pool{New: func() any { return new(search) }}

// ThinkingTime is how much of a limit to use. Some is kept back, as the system may take the core away for a moment.
func ThinkingTime(limit time.Duration) time.Duration {
	return max(limit/3, min(limit*3/4, limit-12*time.Millisecond))
}

// Move searches until its time is up or the game is solved.
func (c *Champion) Move(turn *ballfight.Turn) ballfight.Move {
	think := ThinkingTime(turn.Time.Limit)
	allowance := budget.New(think, think)
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.trapping = c.rival.greedy(&turn.Board)
	result := s.run(&turn.Board, allowance)
	s.stack[0].play(result.move, &s.stack[1].boards[0])
	c.rival.remember(result, &s.stack[1])
	if s.trapping {
		turn.Logf("counts on the rival to take the largest group")
	}
	turn.Logf("depth %d, %d nodes, expects %+d, exact %v", result.depth, s.nodes, result.value, result.exact)
	return result.move.public()
}
