package ataxx

import (
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/testkit"
)

// turnAt returns a turn with no limit in time, so that a busy machine changes nothing.
func turnAt(fen string, limits game.Time) *ataxx.Turn {
	limits.Limit = ataxx.Endless
	return &ataxx.Turn{
		Position: testkit.Must(ataxx.ParseFEN(fen)),
		Time:     limits,
	}
}

func TestFindsTheOnlyGoodMove(t *testing.T) {
	bestMoves := map[string]string{
		"7/7/7/2o1o2/7/7/3x3 x":                                     "d1d3",
		"7/7/7/7/ooo4/ooo4/xoo4 x":                                  "0000",
		"xxxxxxx/xxxxxxx/xxxxxxx/xxx1xxx/oooxxxo/ooooooo/ooooooo x": "d4",
	}
	for fen, want := range bestMoves {
		got := New().MakeMove(turnAt(fen, game.Time{Depth: 6}))
		if got.String() != want {
			t.Errorf("%s: %v, want %s", fen, got, want)
		}
	}
}

func TestBoardFollowsTheRules(t *testing.T) {
	rng := game.NewRand(1)
	w := New().workers[0]
	for range 20 {
		position := testkit.Must(ataxx.ParseFEN("x5o/7/2-1-2/7/2-1-2/7/o5x"))
		for !position.Over() {
			checkMoves(t, w, position)
			moves := position.Moves(nil)
			position = position.Play(moves[rng.IntN(len(moves))])
		}
	}
}

// checkMoves compares the search's moves in a position, and what they lead to, with those of the rules.
func checkMoves(t *testing.T, w *worker, position ataxx.Position) {
	t.Helper()
	b := boardOf(position)
	got := w.generateMoves(b, 0, noRankMargin)
	want := position.Moves(nil)
	for _, ranked := range got {
		m := ranked.move()
		if !b.isLegal(m) || !slices.Contains(want, m.gameMove()) {
			t.Fatalf("%v is illegal in %v", m.gameMove(), position)
		}
		if b.play(m) != boardOf(position.Play(m.gameMove())) {
			t.Fatalf("%v goes wrong in %v", m.gameMove(), position)
		}
	}
	// The rules list a forced pass as a move, but the search does not.
	wantCount := len(want)
	if want[0] == ataxx.Pass() {
		wantCount = 0
	}
	if len(got) != wantCount {
		t.Fatalf("%d moves in %v, want %d", len(got), position, wantCount)
	}
}

func TestNodeLimitRepeatsAndDoesNotAllocate(t *testing.T) {
	limits := game.Time{Nodes: 20000}
	first := turnAt("startpos", limits)
	second := turnAt("startpos", limits)
	c := New()
	firstMove := c.MakeMove(first)
	secondMove := New().MakeMove(second)
	if firstMove != secondMove || first.Logged() != second.Logged() {
		t.Errorf("%s differs from %s", first.Logged(), second.Logged())
	}

	c.halted.Store(false)
	allocations := testing.AllocsPerRun(3, func() {
		c.workers[0].deepen(boardOf(first.Position), maxPly, nil)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkSearch(b *testing.B) {
	const middleGame = "x2o2o/1x1oo2/xx1o3/2xx3/1oo1x2/oo2xx1/o4xx x"
	nodes := 0
	for b.Loop() {
		c := New()
		c.MakeMove(turnAt(middleGame, game.Time{Nodes: 1_000_000}))
		nodes += c.workers[0].nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestThreadsAgreeOnAWinAndStop(t *testing.T) {
	c := New()
	c.SetOption("threads", 3)
	got := c.MakeMove(turnAt("7/7/7/2o1o2/7/7/3x3 x", game.Time{Depth: 8}))
	if got.String() != "d1d3" {
		t.Errorf("played %v", got)
	}
}

func TestTheClockIsNeverRunOut(t *testing.T) {
	// A game may have hundreds of jumps, and each move here takes as long as it is allowed to.
	for _, fen := range []string{"startpos", "xxxxxxx/xxxxxxx/xxxxxxx/xxx1xxx/oooxxxo/ooooooo/ooooooo x"} {
		position := testkit.Must(ataxx.ParseFEN(fen))
		left := 3 * time.Minute
		for range 300 {
			_, hard := limitsFor(game.Time{Limit: left, Left: left}, position)
			left -= hard
		}
		if left <= 0 {
			t.Errorf("%s: %v is left", fen, left)
		}
	}
}

func TestAnEasyMoveGetsLessTime(t *testing.T) {
	w := New().workers[0]
	w.nodes = 1000
	for bestNodes, want := range map[int]int{1000: 55, 600: 125, 0: 230} {
		w.rootNodes[w.bestMove] = bestNodes
		if got := w.patience(); got != want {
			t.Errorf("with %d of 1000 nodes for the best move: %d%%, want %d%%", bestNodes, got, want)
		}
	}
}

func TestStagesLieBetweenTheTunedOnes(t *testing.T) {
	for _, tuned := range tunedStages {
		if stages[tuned.holes] != tuned.stage {
			t.Errorf("%d holes: %+v, want %+v", tuned.holes, stages[tuned.holes], tuned.stage)
		}
	}
	for holes := 1; holes <= maxHoles; holes++ {
		if scale := stages[holes].aheadScale; scale <= 0 || scale > stages[holes-1].aheadScale {
			t.Errorf("%d holes have the scale %d", holes, scale)
		}
	}
}

// A proved score is shown to players as certain, so no pruning or extension may invent one.
func TestAProvedWinIsWon(t *testing.T) {
	rng := game.NewRand(3)
	proofs := 0
	for range 6 {
		position := ataxx.Start()
		for range 6 {
			moves := position.Moves(nil)
			position = position.Play(moves[rng.IntN(len(moves))])
		}
		c := New()
		c.SetOption("Hash", 1)
		var claimedBy []ataxx.Side
		for !position.Over() {
			score := 0
			turn := turnAt(position.String(), game.Time{Nodes: 1500})
			turn.Progress = func(info ataxx.Info) { score = info.Score }
			move := c.MakeMove(turn)
			if score > decidedScore {
				claimedBy = append(claimedBy, position.Turn)
			}
			position = position.Play(move)
		}
		winner, decided := position.Winner()
		for _, side := range claimedBy {
			proofs++
			if !decided || side != winner {
				t.Fatalf("%v claimed a win, but the game ended in %v", side, position)
			}
		}
	}
	if proofs == 0 {
		t.Error("no win was proved")
	}
}

func TestAWonGameIsFinishedWithoutDawdling(t *testing.T) {
	// 39, 31 and 25 copies fill these boards. Six jumps are allowed too, and a pass follows each move.
	cases := []struct {
		name, fen string
		limit     game.Time
		maxMoves  int
	}{
		{"x is walled in by blocked cells", "x--4/---4/---4/7/7/7/6o o", game.Time{Nodes: 1000}, 2 * 45},
		{"x is walled in by stones", "xxoo3/oooo3/oooo3/oo1o3/7/5o1/5oo o", game.Time{Depth: 4}, 2 * 37},
		{"the board is in parts", "x--1-2/---1-2/---1-2/3--2/3--2/-------/o2-3 o", game.Time{Depth: 4}, 2 * 31},
	}
	for _, c := range cases {
		position := testkit.Must(ataxx.ParseFEN(c.fen))
		champion := New()
		moves := 0
		for ; !position.Over(); moves++ {
			position = position.Play(champion.MakeMove(turnAt(position.String(), c.limit)))
		}
		if moves > c.maxMoves {
			t.Errorf("%s: the game takes %d moves and passes", c.name, moves)
		}
	}
}

func TestWinsByCopying(t *testing.T) {
	// x leads by six, and nobody can reach the free squares on the right.
	cases := []struct {
		name, fen string
		want      bool
	}{
		{"seven copies win", "xxxxxxx/-------/-------/2---2/3--2/o2--2/-----2 o", true},
		{"six copies only draw", "xxxxxxx/-------/-------/1----2/3--2/o2--2/-----2 o", false},
		{"a jump would be left", "xxxxxxx/-------/-------/2---2/3-3/o2--2/-----2 o", false},
		{"the rival has a move", "xxxxxx1/-------/-------/2---2/3--2/o2--2/-----2 o", false},
	}
	for _, c := range cases {
		copies, wins := boardOf(testkit.Must(ataxx.ParseFEN(c.fen))).winsByCopying()
		if wins != c.want || (wins && copies != 7) {
			t.Errorf("%s: %v, with %d copies", c.name, wins, copies)
		}
	}
}

func TestALeadFadesAsTheDrawClockRuns(t *testing.T) {
	w := New().workers[0]
	b := boardOf(testkit.Must(ataxx.ParseFEN("xxxxxx1/xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/ooooooo/1oooooo x")))
	fresh := w.evaluate(b, b.hash())
	b.halfMoves = 70
	if late := w.evaluate(b, b.hash()); fresh <= 0 || late != fresh/2 {
		t.Errorf("the score goes from %d to %d", fresh, late)
	}
}

func TestAWinOnAMostlyBlockedBoardIsFound(t *testing.T) {
	// Any jump draws by the clock.
	turn := turnAt("x1-----/xx1----/oxx----/-------/-------/-------/------- x 99 1", game.Time{Depth: 4})
	if got := New().MakeMove(turn).String(); got != "b7" && got != "c6" {
		t.Errorf("played %s", got)
	}
}

func TestTheLastSquaresAreFilledBeyondTheDepth(t *testing.T) {
	// o cannot reach the two free squares. So the game ends after a copy, a pass and another copy.
	turn := turnAt("2xxxxx/xxxxxxx/xxxxxxx/xxxxxxx/ooooooo/ooooooo/ooooooo x", game.Time{Depth: 1})
	score := 0
	turn.Progress = func(info ataxx.Info) { score = info.Score }
	New().MakeMove(turn)
	if want := winScore - 3; score != want {
		t.Errorf("the score is %d, want %d", score, want)
	}
}
