package ataxx

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPerft(t *testing.T) {
	_, table, _ := strings.Cut(string(testkit.Must(os.ReadFile("testdata/perft.tsv"))), "\n")
	for row := range strings.Lines(table) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		p := testkit.Must(ParseFEN(cells[0]))
		if got := p.Perft(testkit.Must(strconv.Atoi(cells[1]))); strconv.FormatUint(got, 10) != cells[2] || p.String() != cells[0] {
			t.Errorf("%v gives %d, want %s", p, got, row)
		}
	}
}

// naiveMoves tries every pair of cells.
func naiveMoves(p Position, side Side) []string {
	var moves []string
	for from := range p.Stones[side].Squares() {
		for to := range p.Empty().Squares() {
			switch max(from.File()-to.File(), to.File()-from.File(), from.Rank()-to.Rank(), to.Rank()-from.Rank()) {
			case 1:
				moves = append(moves, to.String())
			case 2:
				moves = append(moves, from.String()+to.String())
			}
		}
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

func TestMovesAgreeWithANaiveGenerator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := game.NewRand(rapid.Int64().Draw(t, "seed"))
		for range 50 {
			p := Position{Turn: Side(rng.IntN(2)), HalfMoves: 96 + rng.IntN(5)}
			mix := [4]float64{rng.ExpFloat64(), rng.ExpFloat64(), rng.ExpFloat64(), rng.ExpFloat64() / 4}
			for s := range Board.Squares() {
				switch draw := rng.Float64() * (mix[0] + mix[1] + mix[2] + mix[3]); {
				case draw < mix[0]:
					p.Stones[X] |= s.Bit()
				case draw < mix[0]+mix[1]:
					p.Stones[O] |= s.Bit()
				case draw < mix[0]+mix[1]+mix[2]:
					p.Blocked |= s.Bit()
				}
			}
			want := naiveMoves(p, p.Turn)
			if len(want) == 0 && len(naiveMoves(p, p.Turn.Other())) > 0 {
				want = []string{"0000"}
			}
			if p.Stones[X] == 0 || p.Stones[O] == 0 || p.HalfMoves >= 100 {
				want = nil
			}
			var got []string
			replies := uint64(0)
			for _, m := range p.Moves(nil) {
				got = append(got, testkit.Must(p.ParseMove(m.String())).String())
				replies += uint64(len(p.Play(m).Moves(nil)))
			}
			if slices.Sort(got); !slices.Equal(got, want) || p.Perft(2) != replies {
				t.Fatalf("%v: moves %v, want %v; perft %d, want %d", p, got, want, p.Perft(2), replies)
			}
		}
	})
}

func TestPlay(t *testing.T) {
	for _, c := range [][3]string{
		{"startpos", "F2", "x5o/7/7/7/7/5x1/o5x o 0 1"},
		{"startpos", "g1f2", "x5o/7/7/7/7/5x1/o5x o 0 1"},
		{"B5W/7/7/7/7/7/w1b4 w 7 3", "a1b3", "x5o/7/7/7/1o5/7/2x4 x 8 4"},
		{"7/7/7/7/ooo4/o1o4/oxo4", "b2", "7/7/7/7/xxx4/xxx4/xxx4 o 0 1"},
		{"7/7/7/7/ooo4/ooo4/xoo4 x 3", "pass", "7/7/7/7/ooo4/ooo4/xoo4 o 4 1"},
	} {
		p := testkit.Must(ParseFEN(c[0]))
		if got := p.Play(testkit.Must(p.ParseMove(c[1]))).String(); got != c[2] {
			t.Errorf("%s after %s is %s", c[0], c[1], got)
		}
	}
	for move, want := range map[string]string{
		"0000": "must", "a1": "not free", "d4": "no stone next to", "a1a3": "no stone on a1", "g1g4": "two cells", "h1": "no move", "": "no move",
	} {
		_, err := Start().ParseMove(move)
		testkit.WantError(t, err, want)
	}
}

func TestEndings(t *testing.T) {
	for fen, want := range map[string][]int{
		"x6/7/7/7/7/7/7 o":                      {1, 2},
		"xx5/7/7/7/7/7/6o x 100":                {1, 1},
		"xoo----/-------/-------/7/7/7/7 x 100": {2, 1},
		"xo-----/-------/-------/7/7/7/7 x":     {1, 1},
	} {
		if s := New(testkit.Must(ParseFEN(fen)), 0); !s.Over() || !slices.Equal(s.Ranks(), want) {
			t.Errorf("%s: over %v, ranks %v", fen, s.Over(), s.Ranks())
		}
	}
}

func TestBadFENsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"# none": "no position", "\n7/7/7": "line 2: the FEN's board has 3 ranks", "x5o/7/7/8/7/7/o5x": `rank 4 of the FEN, "8", has 8 cells`,
		"x5o/7/7/7/7/7/o5?": "has '?'", "x5o/7/7/7/7/7/o5x z": "side to move", "x5o/7/7/7/7/7/o5x x -1": "half-move clock",
		"x5o/7/7/7/7/7/o5x x 0 1 2": "5 parts", "7/7/7/7/7/7/7": "already over",
	} {
		_, err := ParseOpenings([]byte(text))
		testkit.WantError(t, err, want)
	}
	for name, data := range testkit.AsSaved("# two\nx5o/7/7/7/7/7/o5x x 0 1 # the usual\nstartpos\n") {
		if got, err := ParseOpenings(data); !slices.Equal(got, []Position{Start(), Start()}) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestGoLineSurvivesBothWays(t *testing.T) {
	p := Start().Play(Move{SquareAt(5, 1), SquareAt(5, 1)})
	for want, limits := range map[string]game.Time{
		"go btime 2000 wtime 1000 binc 10 winc 10": {Limit: time.Second, Left: time.Second, RivalLeft: 2 * time.Second, Increment: 10 * time.Millisecond},
		"go movetime 50":     {Limit: 50 * time.Millisecond},
		"go nodes 9 depth 3": {Limit: Endless, Nodes: 9, Depth: 3},
	} {
		prompt := New(p, 0).View(1, limits).Prompt()
		if back := testkit.Must(ParseGo(strings.Fields(want)[1:], O)); prompt != "position fen "+p.String()+"\n"+want+"\n" || back != limits {
			t.Errorf("%q reads back as %+v", prompt, back)
		}
	}
}

func TestPGN(t *testing.T) {
	opening := testkit.Must(ParseFEN("x5o/7/7/7/7/7/o5x o 0 4"))
	got := PGN(&game.Record{
		Players:   []game.Participant{{PlayerResult: game.PlayerResult{Name: `a"b`}}, {PlayerResult: game.PlayerResult{Name: "c", Seat: 1}}},
		Decisions: []game.Decision{{Seat: 1, Move: "b2"}, {Move: "g1e3"}, {Seat: 1, Fault: &game.Fault{Message: "late\nstack"}}},
	}, opening)
	for _, want := range []string{`[Black "a\"b"]`, `[Result "1-0"]`, `[FEN "x5o/7/7/7/7/7/o5x o 0 4"]`, `[Termination "late"]`, "\n\n4... b2 5. g1e3 1-0\n"} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}

func FuzzUAI(f *testing.F) {
	f.Add("fen x5o/7/2-1-2/7/7/7/o5x o 3 9 moves b2 g1e3")
	f.Add("btime 5 winc -1 infinite depth")
	f.Fuzz(func(t *testing.T, line string) {
		if p, err := ParsePosition(strings.Fields(line)); err == nil && p.MoveNumber < 1<<29 && testkit.Must(ParseFEN(p.String())) != p {
			t.Errorf("%v does not read back", p)
		}
		if limits, _ := ParseGo(strings.Fields(line), X); limits.Limit < 0 || limits.Limit > Endless {
			t.Errorf("%+v", limits)
		}
	})
}
