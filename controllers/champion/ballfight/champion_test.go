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
	o := ballfight.Options{Width: width, Height: height, Types: types, MinGroup: minGroup}
	return ballfight.New(ballfight.RandomMap(o, seed), o, seed).Map().Board
}

func TestFastBoardFollowsTheRules(t *testing.T) {
	n, next := new(node), new(position)
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(1, side)
		board := randomBoard(length.Draw(t, "w"), length.Draw(t, "h"), rapid.IntRange(1, 255).Draw(t, "types"), 1, rapid.Int64().Draw(t, "seed"))
		n.boards[0] = positionOf(&board)
		for step := 0; step < 30 && board.Balls() > 0; step++ {
			moves := n.expand(1)
			if want := len(board.Moves(nil)); len(moves) != want {
				t.Fatalf("%d moves, want %d", len(moves), want)
			}
			m := rapid.SampledFrom(moves).Draw(t, "move")
			var points int
			board, points = board.After(m.public())
			n.play(m, next)
			if want := positionOf(&board); points != m.points() || next.hash() != want.hash() || next.balls != want.balls {
				t.Fatalf("%v goes wrong", m.public())
			}
			n.boards[0] = *next
		}
	})
}

type solved struct {
	board       ballfight.Board
	rivalPassed bool
}

var solutions = map[solved]int{}

// solve is plain minimax.
func solve(board ballfight.Board, rivalPassed bool) int {
	best, known := solutions[solved{board, rivalPassed}]
	if known {
		return best
	}
	if !rivalPassed {
		best = -solve(board, true)
	}
	for _, group := range board.Moves(nil) {
		next, points := board.After(group.Move)
		best = max(best, points-solve(next, false))
	}
	solutions[solved{board, rivalPassed}] = best
	return best
}

func TestEndgamesAreExact(t *testing.T) {
	s := new(search)
	for seed := range int64(30) {
		board := randomBoard(3, 3, 3, 1+int(seed%2), seed)
		if got, want := s.run(&board, budget.New(time.Hour, time.Hour)), solve(board, false); !got.exact || got.value != want {
			t.Errorf("seed %d: %+v, want %d", seed, got, want)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	s, board := new(search), randomBoard(20, 20, 4, 1, 1)
	if n := testing.AllocsPerRun(3, func() { s.run(&board, budget.New(time.Millisecond, time.Millisecond)) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkMoves sets the search's board beside the rules' own, on 12×11 with 4 types.
func BenchmarkMoves(b *testing.B) {
	board, n, next := randomBoard(12, 11, 4, 1, 1), new(node), new(position)
	n.boards[0] = positionOf(&board)
	moves, groups := slices.Clone(n.expand(1)), board.Moves(nil)
	for name, step := range map[string]func(i int){
		"search/play": func(i int) { n.play(moves[i%len(moves)], next) },
		"rules/play":  func(i int) { board.After(groups[i%len(groups)].Move) },
		"search/list": func(int) { n.expand(1) },
		"rules/list":  func(int) { board.Moves(groups[:0]) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				step(i)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "a-second")
		})
	}
}

func TestOnlyAGreedyRivalIsCountedOn(t *testing.T) {
	for sizeTaken, want := range map[int]bool{9: true, 8: false} {
		board := randomBoard(12, 11, 4, 1, 1)
		r := rival{balls: board.Balls() + sizeTaken, largest: 9, replies: 1, gifts: 30}
		if got := r.greedy(&board); got != want {
			t.Errorf("after a group of %d where 9 was the largest: %v", sizeTaken, got)
		}
	}
}

func TestTrapsWinMoreFromAGreedyRival(t *testing.T) {
	var values [2]int
	for seed := range int64(10) {
		for i, trapping := range []bool{false, true} {
			s, board := &search{trapping: trapping, minGroup: 1, budget: budget.New(time.Hour, time.Hour)}, randomBoard(8, 8, 3, 1, seed)
			s.stack[0].boards[0] = positionOf(&board)
			values[i] += s.value(0, 4, -infinity, infinity, false)
		}
	}
	if values[1] <= values[0] {
		t.Errorf("safe play expects %d, and traps %d", values[0], values[1])
	}
}
