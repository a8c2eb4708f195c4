package controllers

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

// These benchmarks each play a game on the largest board, with 100 ms a move, and report the slowest decision.
// They need no files or processes, so they also run as WebAssembly.
const championMoveTime = 100 * time.Millisecond

// stopwatch remembers the longest of some calls.
type stopwatch struct {
	slowest time.Duration
}

func (s *stopwatch) time(call func()) {
	start := time.Now()
	call()
	s.slowest = max(s.slowest, time.Since(start))
}

func (s *stopwatch) report(b *testing.B) {
	b.ReportMetric(1000*s.slowest.Seconds(), "ms-slowest")
}

func BenchmarkSlowestAtaxxDecision(b *testing.B) {
	var watch stopwatch
	for b.Loop() {
		bot := AtaxxBots.New("champion")
		turn := &ataxx.Turn{Position: ataxx.Start(), Time: game.Time{Limit: championMoveTime}}
		for !turn.Position.Over() {
			watch.time(func() { turn.Position = turn.Position.Play(bot.MakeMove(turn)) })
		}
	}
	watch.report(b)
}

func BenchmarkSlowestBallFightDecision(b *testing.B) {
	options := ballfight.Options{Width: ballfight.MaxSide, Height: ballfight.MaxSide, Types: 4, MinGroup: 1}
	var watch stopwatch
	for b.Loop() {
		board := ballfight.RandomMap(options, 1).Board
		for hasPopped := true; hasPopped && board.Balls() > 0; {
			turn := &ballfight.Turn{Board: board, Time: game.Time{Limit: championMoveTime}}
			watch.time(func() { board, _ = board.After(BallFightBots.New("champion").Move(turn)) })
			hasPopped = board.Balls() < turn.Board.Balls()
		}
	}
	watch.report(b)
}

func BenchmarkSlowestPacmanDecision(b *testing.B) {
	maze := testkit.Must(pacman.ParseMap(largestMaze()))
	var watch stopwatch
	for b.Loop() {
		state := testkit.Must(pacman.New(maze, 1, 1))
		bot := PacmanBots.New("champion")
		bot.Initialize(state.Helper(0))
		for !state.Over() {
			watch.time(func() { state.Move(bot.Decide(state.Helper(0)), nil) })
		}
	}
	watch.report(b)
}

// largestMaze has walls on a random 30% of its cells, but none in the first row, where the pacmen start.
func largestMaze() []byte {
	const side = 200

	rng := game.NewRand(1)
	text := fmt.Appendf(nil, "%d %d\n%s\n", side, side, strings.Repeat(".", side))
	for range side - 1 {
		for range side {
			cell := byte('.')
			if rng.Float64() < 0.3 {
				cell = '#'
			}
			text = append(text, cell)
		}
		text = append(text, '\n')
	}
	return append(text, "0 0\n0 0 0 1 0 2 0 3\n"...)
}
