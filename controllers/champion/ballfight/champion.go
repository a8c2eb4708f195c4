// Package ballfight is the strongest BallFight bot. To let it play, give its name as a player:
//
//	botcade match ballfight champion greedy
//
// It is an alpha-beta search on the difference between the two scores, which
// looks one move further ahead each time until its time is up. If that is new
// to you, first read controllers/ballfight_alphabeta.go, a short bot of the same kind.
//
// Begin reading at [Champion.Move]. The other files each hold one part of a search:
//
//   - search.go is the search, and prune.go says which moves it may skip.
//   - table.go remembers positions that have been searched.
//   - estimate.go guesses the value of a position where the search stops.
//   - position.go, links.go, move.go and node.go play by the game's rules, but are laid out for speed.
//   - rival.go notices a greedy rival, for whom the search then sets traps.
//
// The page docs/champions.md explains the ideas.
package ballfight

import (
	"sync"
	"time"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

// Champion plays one game of BallFight. It implements controllers.BallFight. The zero value is ready to play.
type Champion struct {
	rival rival
}

// searchers lets moves and games share the memory of a search, which is large.
var searchers = sync.Pool{
	New: func() any { return new(searcher) },
}

// ThinkingTime returns how much of a move's time limit to use. Some is kept back,
// because the system may give the processor to another program for a moment.
func ThinkingTime(limit time.Duration) time.Duration {
	const minReserve = 12 * time.Millisecond

	withReserve := min(limit*3/4, limit-minReserve)
	// A very short limit has no room for that reserve.
	return max(withReserve, limit/3)
}

// Move searches until its time is up, or until it has seen every way that the game can end.
// If the turn limits the nodes, it stops after those.
func (c *Champion) Move(turn *ballfight.Turn) ballfight.Move {
	thinkingTime := ThinkingTime(turn.Time.Limit)
	moveBudget := budget.New(thinkingTime, thinkingTime)
	s := searchers.Get().(*searcher)
	defer searchers.Put(s)

	s.maxNodes = turn.Time.Nodes
	c.rival.observeReply(&turn.Board)
	s.assumeGreedy = c.rival.seemsGreedy()
	found := s.run(&turn.Board, moveBudget)

	afterMove := &s.stack[1]
	s.stack[0].play(found.move, afterMove.position())
	c.rival.observeOurMove(found, afterMove)

	if s.assumeGreedy {
		turn.Logf("counts on the rival to take the largest group")
	}
	turn.Logf("depth %d, %d nodes, expects %+d, exact %v", found.depth, s.nodes, found.value, found.exact)
	return found.move.gameMove()
}
