package search

import (
	"math"
	"time"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

const (
	// nodesPerClockCheck is how many positions are visited between looks at the clock.
	nodesPerClockCheck = 32
	// Each search of the root is depthStep deeper than the last. Reductions use up depth, so maxDepth is beyond maxPly.
	depthStep = 20
	maxDepth  = 4 * maxPly * onePly
)

// Searcher holds all the memory of a search, and can be used for one after another. The zero value is ready.
type Searcher struct {
	// stack has a node for each ply of the line that is being searched.
	stack    [maxPly + 1]board.Node
	table    table
	budget   budget.Budget
	minGroup int
	nodes    int
	maxNodes int
	// stopped is set when a limit is reached. Values that are returned after that mean nothing.
	stopped bool
	// guesses counts the estimates and the skipped moves. A search that adds none is exact.
	guesses int
	// bestMove is the best move at the root so far.
	bestMove board.Move
}

// Limits says when a search has to stop.
type Limits struct {
	Time time.Duration
	// Nodes, unless it is 0, stops the search at the same place on every machine.
	Nodes int
}

// expectedNodes guesses how many positions a search will visit.
func (l Limits) expectedNodes() int {
	if l.Nodes > 0 {
		return l.Nodes
	}
	// A node takes about a microsecond.
	return int(min(l.Time.Microseconds(), math.MaxInt32))
}

// Result is what a search found.
type Result struct {
	Move ballfight.Move
	// Value is how many more points we expect to win than the rival, from now on.
	Value float64
	Depth int
	Nodes int
	// Exact is set if every line that matters was followed to the end of the game.
	Exact bool
}

// Points returns the value in whole points.
func (r Result) Points() int {
	return int(math.Round(r.Value))
}

// Run searches deeper and deeper, until it reaches a limit or the result is exact.
func (s *Searcher) Run(b *ballfight.Board, limits Limits) Result {
	root := s.start(b, limits)
	var found Result
	for depth := onePly; depth < maxDepth && !found.Exact; depth += depthStep {
		s.guesses = 0
		value := s.searchRoot(depth, &root)
		if s.stopped {
			break
		}
		found = resultOf(value, depth)
		found.Exact = s.guesses == 0
	}
	return s.finish(found)
}

// start prepares a search, and returns the entry of its root.
func (s *Searcher) start(b *ballfight.Board, limits Limits) entry {
	s.budget = budget.New(limits.Time, limits.Time)
	s.maxNodes = limits.Nodes
	s.minGroup = b.MinGroup()
	s.nodes = 0
	s.stopped = false
	s.table.reset(limits.expectedNodes())

	s.stack[0].Set(b)
	root := s.lookUp(&s.stack[0])
	s.bestMove = root.largest
	return root
}

// searchRoot returns the value of the root, and leaves its best move in s.bestMove.
func (s *Searcher) searchRoot(depth int, root *entry) int {
	value := s.searchMoves(0, depth, -infinity, infinity, root)
	if value < 0 && !s.stopped {
		s.bestMove = board.Pass
	}
	return max(value, 0)
}

func resultOf(value, depth int) Result {
	return Result{Value: float64(value) / onePoint, Depth: depth / onePly}
}

// finish adds the move to the result of the last finished depth.
// Even a depth that was cut short may have found a better one.
func (s *Searcher) finish(found Result) Result {
	found.Move = s.bestMove.GameMove()
	found.Nodes = s.nodes
	return found
}

// visit counts a node, and looks at the limits.
func (s *Searcher) visit() {
	s.nodes++
	if s.nodes%nodesPerClockCheck == 0 && s.budget.PastHardLimit() {
		s.stopped = true
	}
	if s.nodes == s.maxNodes {
		s.stopped = true
	}
}
