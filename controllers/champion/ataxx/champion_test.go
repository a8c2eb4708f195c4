package ataxx

import (
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/testkit"
)

func turnAt(fen string, limits game.Time) *ataxx.Turn {
	limits.Limit = ataxx.Endless
	return &ataxx.Turn{Position: testkit.Must(ataxx.ParseFEN(fen)), Time: limits}
}

func TestFindsTheOnlyGoodMove(t *testing.T) {
	for fen, want := range map[string]string{
		"7/7/7/2o1o2/7/7/3x3 x":                                     "d1d3",
		"7/7/7/7/ooo4/ooo4/xoo4 x":                                  "0000",
		"xxxxxxx/xxxxxxx/xxxxxxx/xxx1xxx/oooxxxo/ooooooo/ooooooo x": "d4",
	} {
		if got := New().MakeMove(turnAt(fen, game.Time{Depth: 6})); got.String() != want {
			t.Errorf("%s: %v, want %s", fen, got, want)
		}
	}
}

func TestBoardFollowsTheRules(t *testing.T) {
	rng, w := game.NewRand(1), New().workers[0]
	for range 20 {
		for p := testkit.Must(ataxx.ParseFEN("x5o/7/2-1-2/7/2-1-2/7/o5x")); !p.Over(); {
			want, b := p.Moves(nil), boardOf(p)
			got := w.generate(b, &w.lists[0], anyMargin)
			for _, r := range got {
				if m := r.move(); !b.allows(m) || !slices.Contains(want, m.public()) || b.play(m) != boardOf(p.Play(m.public())) {
					t.Fatalf("%v in %v", m.public(), p)
				}
			}
			if max(1, len(got)) != len(want) {
				t.Fatalf("%d moves in %v", len(got), p)
			}
			p = p.Play(want[rng.IntN(len(want))])
		}
	}
}

func TestNodeLimitRepeatsAndDoesNotAllocate(t *testing.T) {
	first, second := turnAt("startpos", game.Time{Nodes: 20000}), turnAt("startpos", game.Time{Nodes: 20000})
	c := New()
	if c.MakeMove(first) != New().MakeMove(second) || first.Logged() != second.Logged() {
		t.Errorf("%s differs from %s", first.Logged(), second.Logged())
	}
	c.halted.Store(false)
	if n := testing.AllocsPerRun(3, func() { c.workers[0].deepen(boardOf(first.Position), maxPly, nil) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkSearch(b *testing.B) {
	nodes := 0
	for b.Loop() {
		c := New()
		c.MakeMove(turnAt("x2o2o/1x1oo2/xx1o3/2xx3/1oo1x2/oo2xx1/o4xx x", game.Time{Nodes: 1_000_000}))
		nodes += c.workers[0].nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestThreadsAgreeOnAWinAndStop(t *testing.T) {
	c := New()
	c.SetOption("threads", 3)
	if got := c.MakeMove(turnAt("7/7/7/2o1o2/7/7/3x3 x", game.Time{Depth: 8})); got.String() != "d1d3" {
		t.Errorf("played %v", got)
	}
}
