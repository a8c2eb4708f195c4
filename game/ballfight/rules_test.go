package ballfight

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

const sample = "3 2\n3\n255 0 0\n0 255 0\n0 0 255\n2 2 3\n1 0 0\n"

func sampleMap() Map { return testkit.Must(ParseMap([]byte(sample), false)) }

func TestTurnsAndShots(t *testing.T) {
	start := sampleMap().Board
	for rotation, want := range map[Rotation]string{None: "1 0 0\n2 2 3\n", Left: "0 3\n0 2\n1 2\n", Right: "2 0\n2 0\n3 1\n"} {
		if turned := start.Turned(rotation); turned.rows(true) != want {
			t.Errorf("rotation %d gives\n%s", rotation, turned.rows(true))
		}
	}
	for _, c := range []struct {
		move     Move
		minGroup int
		points   int
		want     string
	}{
		{Move{Right, 0, 1}, 1, 4, "0 0\n0 0\n3 1\n"},
		{Move{None, 1, 0}, 1, 4, "0 0 0\n1 3 0\n"},
		{Move{Left, 0, 0}, 1, 1, "3 0\n2 0\n2 0\n"},
		{Move{Left, 0, 0}, 2, 0, "1 0 0\n2 2 3\n"},
		{Move{Left, 0, 2}, 1, 0, "1 0 0\n2 2 3\n"},
		{Move{Right, -1, 99}, 1, 0, "1 0 0\n2 2 3\n"},
	} {
		board := New(sampleMap(), Options{MinGroup: c.minGroup}, 0).Map().Board
		if got, points := board.After(c.move); points != c.points || got.rows(true) != c.want {
			t.Errorf("%v scores %d and leaves\n%s", c.move, points, got.rows(true))
		}
	}
}

func TestTheEnd(t *testing.T) {
	for moves, over := range map[string]bool{
		"n9x9": false, "n9x9 n9x9": true, "fault fault": true, "n0x0 n9x9 n9x9": false,
		"n0x0 n9x9 n9x9 n9x9": true, "n0x0 n0x0 n0x0": true,
	} {
		s := New(sampleMap(), Options{}, 0)
		for move := range strings.FieldsSeq(moves) {
			s.Step([]game.Decision{{Move: move}})
		}
		if s.Over() != over {
			t.Errorf("after %s: over is %v", moves, s.Over())
		}
	}
}

func TestReplies(t *testing.T) {
	for reply, want := range map[string]string{
		"l12x3": "l12x3", "r4x7\n": "r4x7", "n0x4": "n0x4", "L1x1": "n1x1", " \r\nl 1x2 bye": "l1x2", "\ufeffr1x2": "r1x2", "51x2": "n1x2",
		"n99999999999999999999x1": "n1000000x1", " 1x5": "malformed", "j-1x3": "malformed", "n1 x3": "malformed", "n1x-3": "malformed",
		"": "unfinished", "l": "unfinished", "l12": "unfinished", "l12x": "unfinished",
	} {
		m, _, err := ParseMove(reply)
		got := map[error]string{nil: m.String(), errMalformed: "malformed", ErrUnfinished: "unfinished"}[err]
		if got != want {
			t.Errorf("%q reads as %s, want %s", reply, got, want)
		}
	}
}

func TestPrompt(t *testing.T) {
	for topFirst, want := range map[bool]string{false: "3x2\n2 2 3\n1 0 0\n", true: "3x2\n1 0 0\n2 2 3\n"} {
		o := Options{TopFirst: topFirst}
		got := New(sampleMap(), o, 0).View(0, game.Time{}).Prompt()
		if got != want || testkit.Must(ParsePrompt(got, o, game.Time{})).Board != sampleMap().Board {
			t.Errorf("got %q", got)
		}
	}
}

func TestMapFiles(t *testing.T) {
	saved := testkit.AsSaved(sample)
	saved["unsettled, with strange numbers"] = []byte(strings.Replace(sample, "1 0 0", "1 -4 77", 1))
	for name, data := range saved {
		if m, err := ParseMap(data, false); err != nil || m.String() != sample {
			t.Errorf("%s: %v", name, err)
		}
	}
	if m := testkit.Must(ParseMap([]byte("2 2\n1\n1 2 3\n0 0\n0 1\n"), false)); m.Board.rows(false) != "1 0\n0 0\n" {
		t.Errorf("not settled:\n%s", m)
	}
	for text, want := range map[string]string{
		"21 1\n": "line 1: the board is 21×1", "1 1\n999999999\n": "line 2: the number of types", "1 1\n1\n0 0 256\n": "line 3: the colour",
		"1 1\n2\n0 0 0\n1\n": "line 4: expected the colour of type 2", "2 1\n1\n0 0 0\n1\n": "line 4: expected row 1 of 1",
		"2 1\n1\n0 0 0\n1 a\n": "line 4:", "1 2\n1\n0 0 0\n1\n": "line 5: the file ends here", "1 1\n1\n0 0 0\n1\n1\n": "line 5: unexpected",
	} {
		_, err := ParseMap([]byte(text), false)
		testkit.WantError(t, err, want)
	}
}

func TestMovesConserveBallsAndLeaveBoardsSettled(t *testing.T) {
	census := func(b Board) (counts [9]int) {
		for x := range MaxSide {
			for y := range MaxSide {
				counts[b.At(x, y)]++
			}
		}
		return counts
	}
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, MaxSide)
		o := Options{Width: side.Draw(t, "w"), Height: side.Draw(t, "h"), Types: rapid.IntRange(1, 8).Draw(t, "types"), MinGroup: rapid.IntRange(1, 2).Draw(t, "least")}
		board := New(RandomMap(o, rapid.Int64().Draw(t, "seed")), o, 0).Map().Board
		for range 40 {
			m := Move{Rotation(rapid.IntRange(0, 2).Draw(t, "r")), side.Draw(t, "x") - 1, side.Draw(t, "y") - 1}
			turned := board.Turned(m.Rotation)
			next, points := board.After(m)
			want, size := census(board), len(turned.GroupAt(m.X, m.Y))
			if size < o.MinGroup {
				if size = 0; next != board {
					t.Fatal("a pass changed the board")
				}
			}
			want[turned.At(m.X, m.Y)] -= size
			want[0] += size
			settled, resettled := next, turned
			settled.settle()
			resettled.settle()
			if census(next) != want || points != size*size || settled != next || resettled != turned {
				t.Fatalf("%v on\n%sgives %d and\n%s", m, board.rows(true), points, next.rows(true))
			}
			board = next
		}
		for _, g := range board.Moves(nil) {
			if _, points := board.After(g.Move); points != g.Points() {
				t.Fatalf("%+v scores %d", g, points)
			}
		}
	})
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := ParseMap(data, false); err == nil && testkit.Must(ParseMap([]byte(m.String()), false)).Board != m.Board {
			t.Error("it does not read its own file")
		}
	})
}

func FuzzProtocol(f *testing.F) {
	f.Add("l12x3 hi")
	f.Add("3x2\n2 2 3\n1 0 0\n")
	f.Fuzz(func(t *testing.T, text string) {
		if m, _, err := ParseMove(text); err == nil {
			if again, rest, _ := ParseMove(m.String()); again != m || rest != "" {
				t.Errorf("%v reads back as %v", m, again)
			}
		}
		if v, err := ParsePrompt(text, Options{}, game.Time{}); err == nil && testkit.Must(ParsePrompt(v.Prompt(), Options{}, game.Time{})).Board != v.Board {
			t.Error("it does not read its own prompt")
		}
	})
}
