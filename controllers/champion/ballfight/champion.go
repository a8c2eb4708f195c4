// Package ballfight is the strongest BallFight bot. To let it play, give its name as a player:
//
//	botcade match ballfight champion greedy
//
// It is an alpha-beta search on the difference between the two scores, which
// looks one move further ahead each time until its time is up. If that is new
// to you, first read controllers/ballfight_alphabeta.go, a short bot of the same kind.
//
// Begin reading at [Champion.Move]. The other files and folders each hold one part:
//
//   - internal/search is the search. Begin there with search.go.
//   - internal/network guesses the value of a position where the search stops, and the program in lab trains it.
//   - internal/board plays by the game's rules, but is laid out for speed.
//   - rival.go notices a greedy rival, for whom the search then sets traps.
//   - compare.go judges a move that someone else has played.
//
// The page docs/champions.md explains the ideas.
package ballfight

import (
	"sync"
	"time"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
	"github.com/botcade/botcade/game/ballfight"
)

// Champion plays one game of BallFight. It implements controllers.BallFight. The zero value is ready to play.
type Champion struct {
	rival rival
}

// searchers lets moves and games share the memory of a search, which is large.
var searchers = sync.Pool{
	New: func() any { return new(search.Searcher) },
}

// ThinkingTime returns how much of a move's time limit to use. Some is kept back,
// because the system may give the processor to another program for a moment.
func ThinkingTime(limit time.Duration) time.Duration {
	const minReserve = 12 * time.Millisecond

	withReserve := min(limit*3/4, limit-minReserve)
	// A very short limit has no room for that reserve.
	return max(withReserve, limit/3)
}

// Move searches until its time is up, or until it is sure of the best move.
// If the turn limits the nodes, it stops after those.
func (c *Champion) Move(turn *ballfight.Turn) ballfight.Move {
	limits := search.Limits{
		Time:  ThinkingTime(turn.Time.Limit),
		Nodes: turn.Time.Nodes,
	}
	s := searchers.Get().(*search.Searcher)
	defer searchers.Put(s)

	c.rival.observeReply(&turn.Board)
	var found search.Result
	if c.rival.seemsGreedy() {
		turn.Logf("counts on the rival to take the largest group")
		found = s.RunAgainstGreedy(&turn.Board, limits)
	} else {
		found = s.Run(&turn.Board, limits)
	}
	c.rival.observeOurMove(&turn.Board, found)

	turn.Logf("depth %d, %d nodes, expects %+d, exact %v", found.Depth, found.Nodes, found.Points(), found.Exact)
	return found.Move
}
