package ballfight

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/controllers/champion/internal/budget"
	"github.com/botcade/botcade/game/ballfight"
)

func randomBoard(width, height, types, minGroup int, seed int64) ballfight.Board {
	options := ballfight.Options{
		Width:    width,
		Height:   height,
		Types:    types,
		MinGroup: minGroup,
	}
	state := ballfight.New(ballfight.RandomMap(options, seed), options, seed)
	return state.Map().Board
}

func nodeOf(board *ballfight.Board) *node {
	n := new(node)
	*n.position() = positionOf(board)
	return n
}

func endlessBudget() budget.Budget {
	return budget.New(time.Hour, time.Hour)
}

func TestFastBoardFollowsTheRules(t *testing.T) {
	// A search uses its nodes again and again, so the test does too.
	n := new(node)
	next := new(position)
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, maxSide).Draw(t, "width")
		height := rapid.IntRange(1, maxSide).Draw(t, "height")
		types := rapid.IntRange(1, ballfight.MaxTypes).Draw(t, "types")
		seed := rapid.Int64().Draw(t, "seed")
		board := randomBoard(width, height, types, 1, seed)
		*n.position() = positionOf(&board)

		for step := 0; step < 30 && board.Balls() > 0; step++ {
			moves := n.generateMoves(1)
			if want := len(board.Moves(nil)); len(moves) != want {
				t.Fatalf("%d moves, want %d", len(moves), want)
			}
			m := rapid.SampledFrom(moves).Draw(t, "move")
			n.play(m, next)
			nextBoard, points := board.After(m.gameMove())
			want := positionOf(&nextBoard)
			if points != m.points() || next.hash() != want.hash() || next.balls != want.balls {
				t.Fatalf("%v goes wrong", m.gameMove())
			}
			board = nextBoard
			*n.position() = *next
		}
	})
}

type situation struct {
	board       ballfight.Board
	rivalPassed bool
}

// minimax finds exact values in the plainest way, with the game's own rules. It remembers those that it has found.
type minimax map[situation]int

func (known minimax) value(board ballfight.Board, rivalPassed bool) int {
	key := situation{
		board:       board,
		rivalPassed: rivalPassed,
	}
	if value, ok := known[key]; ok {
		return value
	}
	// A pass after a pass ends the game, and is worth nothing.
	best := 0
	if !rivalPassed {
		best = -known.value(board, true)
	}
	for _, group := range board.Moves(nil) {
		next, points := board.After(group.Move)
		best = max(best, points-known.value(next, false))
	}
	known[key] = best
	return best
}

func TestEndgamesAreExact(t *testing.T) {
	s := new(searcher)
	solver := minimax{}
	for seed := range int64(30) {
		minGroup := 1 + int(seed%2)
		board := randomBoard(3, 3, 3, minGroup, seed)
		got := s.run(&board, endlessBudget())
		want := solver.value(board, false)
		if !got.exact || got.value != want {
			t.Errorf("seed %d: %+v, want %d", seed, got, want)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	s := new(searcher)
	board := randomBoard(20, 20, 4, 1, 1)
	allocations := testing.AllocsPerRun(3, func() {
		s.run(&board, budget.New(time.Millisecond, time.Millisecond))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkMoves compares the search's board with that of the rules, on 12×11 with 4 types.
func BenchmarkMoves(b *testing.B) {
	board := randomBoard(12, 11, 4, 1, 1)
	groups := board.Moves(nil)
	n := nodeOf(&board)
	moves := slices.Clone(n.generateMoves(1))
	next := new(position)

	measure := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				step(i)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "a-second")
		})
	}
	measure("search/play", func(i int) { n.play(moves[i%len(moves)], next) })
	measure("rules/play", func(i int) { board.After(groups[i%len(groups)].Move) })
	measure("search/list", func(int) { n.generateMoves(1) })
	measure("rules/list", func(int) { board.Moves(groups[:0]) })
}

func TestOnlyAGreedyRivalIsCountedOn(t *testing.T) {
	const largestGroup = 9
	for _, sizeTaken := range []int{largestGroup, largestGroup - 1} {
		board := randomBoard(12, 11, 4, 1, 1)
		r := rival{
			ballsLeft:       board.Balls() + sizeTaken,
			largestGroup:    largestGroup,
			replies:         1,
			pointsGivenAway: 30,
		}
		r.observeReply(&board)
		want := sizeTaken == largestGroup
		if got := r.seemsGreedy(); got != want {
			t.Errorf("after a group of %d where %d was the largest: %v", sizeTaken, largestGroup, got)
		}
	}
}

func TestTrapsWinMoreFromAGreedyRival(t *testing.T) {
	expectedValue := func(board ballfight.Board, assumeGreedy bool) int {
		const depth = 4
		s := &searcher{
			assumeGreedy: assumeGreedy,
			minGroup:     1,
			budget:       endlessBudget(),
		}
		*s.stack[0].position() = positionOf(&board)
		return s.search(0, depth, -infinity, infinity, false)
	}
	var safeTotal, trapTotal int
	for seed := range int64(10) {
		board := randomBoard(8, 8, 3, 1, seed)
		safeTotal += expectedValue(board, false)
		trapTotal += expectedValue(board, true)
	}
	if trapTotal <= safeTotal {
		t.Errorf("safe play expects %d, and traps %d", safeTotal, trapTotal)
	}
}
