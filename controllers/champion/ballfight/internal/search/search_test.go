package search

import (
	"cmp"
	"slices"
	"testing"
	"time"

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

func nodeLimit(nodes int) Limits {
	return Limits{Time: time.Hour, Nodes: nodes}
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
	s := new(Searcher)
	solver := minimax{}
	for seed := range int64(40) {
		minGroup := 1 + int(seed%3)
		board := randomBoard(3+int(seed%2), 3, 3, minGroup, seed)
		got := s.Run(&board, nodeLimit(1_000_000))
		want := solver.value(board, false)
		if !got.Exact || got.Value != float64(want) {
			t.Errorf("seed %d: %+v, want %d", seed, got, want)
		}
		after, points := board.After(got.Move)
		if reached := points - solver.value(after, points == 0); reached != want {
			t.Errorf("seed %d: %v is worth %d, want %d", seed, got.Move, reached, want)
		}
	}
}

func TestCompareIsExactInEndgames(t *testing.T) {
	s := new(Searcher)
	solver := minimax{}
	for seed := range int64(10) {
		board := randomBoard(3, 3, 3, 1, seed)
		for _, group := range board.Moves([]ballfight.Group{{Move: ballfight.Pass()}}) {
			got := s.Compare(t.Context(), &board, group.Move, 1_000_000)
			after, points := board.After(group.Move)
			wantPlayed := points - solver.value(after, points == 0)
			if !got.Exact || got.Best != solver.value(board, false) || got.Played != wantPlayed {
				t.Fatalf("seed %d, %v: %+v", seed, group.Move, got)
			}
		}
	}
}

func TestEverySearchEndsWithALegalMove(t *testing.T) {
	s := new(Searcher)
	boards := []ballfight.Board{
		randomBoard(20, 20, 1, 1, 1), randomBoard(20, 20, 2, 1, 1), randomBoard(20, 20, 255, 1, 1),
		randomBoard(20, 20, 255, 2, 1), randomBoard(20, 1, 3, 1, 1), randomBoard(1, 1, 1, 2, 1),
		randomBoard(9, 9, 4, 40, 1),
	}
	for i, board := range boards {
		for _, run := range []func(*ballfight.Board, Limits) Result{s.Run, s.RunAgainstGreedy} {
			for _, nodes := range []int{1, 50, 2000} {
				found := run(&board, nodeLimit(nodes))
				if _, points := board.After(found.Move); points == 0 && found.Move != ballfight.Pass() {
					t.Errorf("board %d, %d nodes: %v misses", i, nodes, found.Move)
				}
			}
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	s := new(Searcher)
	board := randomBoard(20, 20, 4, 1, 1)
	allocations := testing.AllocsPerRun(3, func() {
		s.Run(&board, nodeLimit(1000))
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// leadOverGreedy plays a game against a rival who takes the largest group, and returns the lead.
func leadOverGreedy(board ballfight.Board, run func(*ballfight.Board, Limits) Result) int {
	lead := 0
	for board.Balls() > 0 {
		after, ours := board.After(run(&board, nodeLimit(1000)).Move)
		lead += ours
		board = after
		if groups := board.Moves(nil); len(groups) > 0 {
			largest := slices.MaxFunc(groups, func(a, b ballfight.Group) int { return cmp.Compare(a.Size, b.Size) })
			board, _ = board.After(largest.Move)
			lead -= largest.Size * largest.Size
		}
	}
	return lead
}

func TestTrapsWinMoreFromAGreedyRival(t *testing.T) {
	s := new(Searcher)
	var safeLead, trapLead int
	for seed := range int64(10) {
		board := randomBoard(10, 10, 4, 1, seed)
		safeLead += leadOverGreedy(board, s.Run)
		trapLead += leadOverGreedy(board, s.RunAgainstGreedy)
	}
	if trapLead <= safeLead {
		t.Errorf("safe play leads by %d, and traps by %d", safeLead, trapLead)
	}
}

// BenchmarkGame searches each position of a game on 12×11 with 4 types.
func BenchmarkGame(b *testing.B) {
	s := new(Searcher)
	nodes := 0
	for seed := int64(0); b.Loop(); seed++ {
		board := randomBoard(12, 11, 4, 1, seed)
		for points := 1; points > 0; {
			found := s.Run(&board, nodeLimit(10_000))
			nodes += found.Nodes
			board, points = board.After(found.Move)
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestATrapKeepsAPassUntilAShotProvesBetter(t *testing.T) {
	s := new(Searcher)
	passes := 0
	for seed := range int64(300) {
		board := randomBoard(4, 4, 6, 1, seed)
		s.start(&board, nodeLimit(100_000))
		s.setTrap(0, 1, infinity)
		firstChoice := s.bestMove.GameMove()
		firstNodes := s.nodes
		s.setTrap(0, 2, infinity)
		if firstChoice != ballfight.Pass() || s.bestMove.GameMove() != ballfight.Pass() {
			continue
		}
		// Both depths choose the pass, and so must a search that is stopped anywhere between them.
		passes++
		lastNodes := s.nodes
		for nodes := firstNodes + 1; nodes < lastNodes; nodes += 50 {
			if got := s.RunAgainstGreedy(&board, nodeLimit(nodes)).Move; got != ballfight.Pass() {
				t.Fatalf("seed %d, %d nodes: %v", seed, nodes, got)
			}
		}
	}
	if passes == 0 {
		t.Error("no pass was best")
	}
}

func TestTheBestMoveLosesNothing(t *testing.T) {
	s := new(Searcher)
	for seed := range int64(40) {
		board := randomBoard(10, 10, 4, 1, seed)
		played := s.Run(&board, nodeLimit(2000)).Move
		if got := s.Compare(t.Context(), &board, played, 5000); got.Line[0] == played && got.Played != got.Best {
			t.Errorf("seed %d: %+v", seed, got)
		}
	}
}
