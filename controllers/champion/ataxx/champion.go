// Package ataxx is the Ataxx champion, in layers: a board (board.go), move ordering
// (order.go), and a search (search.go) that is selective (prune.go) and has a table (table.go).
// Its evaluation (internal/network) and its ranking of moves (internal/policy) are
// learned, by lab. This file deepens the search and keeps the time.
package ataxx

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

const (
	defaultHash = 4
	maxThreads  = 64
	maxHash     = 512
	// checkEvery is how many nodes pass between looks at the clock.
	checkEvery = 64
)

// Champion is a controllers.Ataxx.
type Champion struct {
	shared
	hash    int
	workers []*worker
}

// shared is what all threads of a search use.
type shared struct {
	network  *network.Network
	table    table
	budget   budget.Budget
	maxNodes int
	stop     <-chan struct{}
	halted   atomic.Bool
}

// New returns a champion with its default options.
func New() *Champion {
	c := &Champion{hash: defaultHash}
	c.network = network.Load()
	c.SetOption("Threads", 1)
	return c
}

// Options returns UAI's option lines.
func (*Champion) Options() []string {
	return []string{
		fmt.Sprintf("option name Hash type spin default %d min 1 max %d", defaultHash, maxHash),
		fmt.Sprintf("option name Threads type spin default 1 min 1 max %d", maxThreads),
	}
}

// SetOption sets one of Options, or reports that it has no such option.
func (c *Champion) SetOption(name string, value int) bool {
	switch strings.ToLower(name) {
	case "hash":
		c.hash, c.table = min(max(value, 1), maxHash), nil
	case "threads":
		c.workers = make([]*worker, min(max(value, 1), maxThreads))
		for i := range c.workers {
			c.workers[i] = &worker{shared: &c.shared}
		}
	default:
		return false
	}
	return true
}

// MakeMove searches one move deeper at a time, until a limit is reached.
func (c *Champion) MakeMove(turn *ataxx.Turn) ataxx.Move {
	c.budget, c.maxNodes, c.stop = allot(turn.Time, turn.Position), turn.Time.Nodes, turn.Stop
	c.halted.Store(false)
	if c.table == nil {
		c.table = newTable(c.hash)
	}
	root, w := boardOf(turn.Position), c.workers[0]
	if root.targets() == 0 {
		return ataxx.Pass()
	}
	// The other threads search the same position, and help only by what they leave in the table.
	var helpers sync.WaitGroup
	for _, helper := range c.workers[1:] {
		helpers.Go(func() { helper.deepen(root, maxPly, nil) })
	}
	info := w.deepen(root, cmp.Or(turn.Time.Depth, maxPly), turn.Progress)
	c.halted.Store(true)
	helpers.Wait()
	if turn.Progress == nil {
		turn.Logf("depth %d, %d nodes, score %+.2f", info.Depth, w.nodes, float64(info.Score)/100)
	}
	return w.best.public()
}

// allot shares out the time. With a limit in nodes or depth, the clock only guards against losing on time.
func allot(t game.Time, p ataxx.Position) budget.Budget {
	if t.Left == 0 {
		return budget.New(t.Limit, t.Limit)
	}
	// The reserve covers pipes, and the system taking the core away for a moment.
	usable := max(t.Left-150*time.Millisecond, t.Left/16)
	hard := min(t.Limit, usable/3)
	if t.Nodes > 0 || t.Depth > 0 || t.Limit < t.Left {
		return budget.New(hard, hard)
	}
	share := usable/time.Duration(16+p.Empty().Count()) + t.Increment*3/4
	return budget.New(min(hard, share*2/3), min(hard, 3*share))
}

func (w *worker) checkLimits() {
	select {
	case <-w.stop:
		w.halted.Store(true)
	default:
	}
	w.aborted = w.halted.Load() || w.maxNodes > 0 && w.nodes >= w.maxNodes || w.budget.PastHardLimit()
}

// deepen returns the last depth that it finished. progress may be nil.
func (w *worker) deepen(root board, maxDepth int, progress func(ataxx.Info)) ataxx.Info {
	w.nodes, w.aborted = 0, false
	w.best = pickBest(w.generate(root, &w.lists[0], anyMargin)).move()
	var info ataxx.Info
	for depth := 1; depth <= min(maxDepth, maxPly-1); depth++ {
		score := w.aspire(root, depth, info.Score)
		if w.aborted {
			break
		}
		info = ataxx.Info{Depth: depth, Score: score, Nodes: w.nodes, Elapsed: w.budget.Elapsed()}
		if progress != nil {
			info.Line = w.line(root, depth)
			progress(info)
		}
		if w.budget.PastSoftLimit() || depth > 8+win-max(score, -score) {
			break
		}
	}
	return info
}

// aspire searches in a narrow window round the last score, and widens it until the score fits.
func (w *worker) aspire(root board, depth, guess int) int {
	alpha, beta, width := -infinity, infinity, 60
	if depth > 4 {
		alpha, beta = max(alpha, guess-width), min(beta, guess+width)
	}
	for ; ; width *= 2 {
		switch score := w.search(root, depth, 0, alpha, beta); {
		case w.aborted || score > alpha && score < beta:
			return score
		case score <= alpha:
			alpha = max(-infinity, score-width)
		default:
			beta = min(infinity, score+width)
		}
	}
}

// line follows the table's best moves from the root.
func (w *worker) line(b board, length int) []ataxx.Move {
	var line []ataxx.Move
	for m := w.best; len(line) < length && b.quiet < ataxx.DrawClock && b.allows(m); m = w.table.probe(b.hash()).move() {
		line, b = append(line, m.public()), b.play(m)
	}
	return line
}
