// Package ataxx is the strongest Ataxx bot. To let it play, give its name as a player:
//
//	botcade match ataxx champion greedy --depth 4
//
// It is a principal-variation search, a refinement of alpha-beta. If that is new to you,
// first read controllers/ataxx_alphabeta.go, a short bot of the same kind. Two parts
// were learned from the champion's own games: neural networks that score positions,
// and a policy that guesses which moves are best.
//
// Begin reading at [Champion.MakeMove]. The other files each hold one part of a search:
//
//   - clock.go decides how long to think, and deepen.go searches ever deeper until then.
//   - search.go is the search. prune.go says which moves it may skip, and extend.go which deserve more depth.
//   - stage.go fits their margins to the stage of the game.
//   - generate.go lists the moves, history.go remembers which have done well, and order.go tries the best first.
//   - table.go and evaluate.go remember positions that have been seen.
//   - board.go and move.go play by the game's rules, but are laid out for speed.
//   - internal/network and internal/policy are the learned parts, and the program in lab trains them.
//
// The page docs/champions.md explains the ideas.
package ataxx

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ataxx"
)

const (
	defaultTableMegabytes = 16
	maxTableMegabytes     = 512
	defaultThreads        = 1
	maxThreads            = 64
)

// Champion plays Ataxx. It implements controllers.Ataxx. Make one with [New].
type Champion struct {
	shared
	tableMegabytes int
	// workers has one element for each thread. The first one chooses the move.
	workers []*worker
}

// shared is what all threads of a search use.
type shared struct {
	network *network.Network
	table   table
	budget  budget.Budget
	// maxNodes is how many positions a thread may visit, or 0 for no limit.
	maxNodes int
	// stop is closed if the caller wants the move now.
	stop <-chan struct{}
	// halted tells every thread to finish.
	halted atomic.Bool
}

// New returns a champion with its default options.
func New() *Champion {
	c := &Champion{tableMegabytes: defaultTableMegabytes}
	c.network = network.Load()
	policy.Load()
	c.setThreads(defaultThreads)
	return c
}

// Options describes the options that [Champion.SetOption] takes, as lines of UAI, the protocol
// of Ataxx engines. Hash is the size of the transposition table in megabytes, and Threads is
// how many searches run at once.
func (*Champion) Options() []string {
	return []string{
		fmt.Sprintf("option name Hash type spin default %d min 1 max %d", defaultTableMegabytes, maxTableMegabytes),
		fmt.Sprintf("option name Threads type spin default %d min 1 max %d", defaultThreads, maxThreads),
	}
}

// SetOption sets one of [Champion.Options], and returns false if there is no such option.
// The name may be in any case. A value that is out of range becomes the nearest that is allowed.
func (c *Champion) SetOption(name string, value int) bool {
	switch strings.ToLower(name) {
	case "hash":
		c.tableMegabytes = clamp(value, 1, maxTableMegabytes)
		// The next move makes a table of the new size.
		c.table = nil
	case "threads":
		c.setThreads(clamp(value, 1, maxThreads))
	default:
		return false
	}
	return true
}

func (c *Champion) setThreads(count int) {
	c.workers = make([]*worker, count)
	for i := range c.workers {
		c.workers[i] = &worker{shared: &c.shared}
	}
}

// MakeMove searches one move deeper at a time, until it reaches a limit in turn.Time
// or turn.Stop is closed. It returns the best move that it has found.
func (c *Champion) MakeMove(turn *ataxx.Turn) ataxx.Move {
	c.prepare(turn)
	root := boardOf(turn.Position)
	if root.targets() == 0 {
		return ataxx.Pass()
	}
	maxDepth := maxPly
	if turn.Time.Depth != 0 {
		maxDepth = turn.Time.Depth
	}

	// The other threads search the same position, and help only by what they leave in the table.
	var others sync.WaitGroup
	for _, other := range c.workers[1:] {
		others.Go(func() { other.deepen(root, maxPly, nil) })
	}
	first := c.workers[0]
	info := first.deepen(root, maxDepth, turn.Progress)
	c.halted.Store(true)
	others.Wait()

	if turn.Progress == nil {
		turn.Logf("depth %d, %d nodes, score %+.2f", info.Depth, first.nodes, float64(info.Score)/stoneScore)
	}
	return first.bestMove.gameMove()
}

// prepare starts the clock, and sets the limits of a new search.
func (c *Champion) prepare(turn *ataxx.Turn) {
	c.budget = budget.New(limitsFor(turn.Time, turn.Position))
	c.maxNodes = turn.Time.Nodes
	c.stop = turn.Stop
	c.halted.Store(false)
	if c.table == nil {
		c.table = newTable(c.tableMegabytes)
	}
}
