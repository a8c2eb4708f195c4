package ataxx

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestBadFENsNameTheirCause(t *testing.T) {
	errorsByText := map[string]string{
		"# none":                    "no position",
		"\n7/7/7":                   "line 2: the FEN's board has 3 ranks",
		"x5o/7/7/8/7/7/o5x":         `rank 4 of the FEN, "8", has 8 cells`,
		"x5o/7/7/7/7/7/o5?":         "has '?'",
		"x5o/7/7/7/7/7/o5x z":       "side to move",
		"x5o/7/7/7/7/7/o5x x -1":    "half-move clock",
		"x5o/7/7/7/7/7/o5x x 0 1 2": "5 parts",
		"7/7/7/7/7/7/7":             "already over",
	}
	for text, want := range errorsByText {
		_, err := ParseOpenings([]byte(text))
		testkit.WantError(t, err, want)
	}
}

func TestOpeningsReadAsAnyEditorSavesThem(t *testing.T) {
	const text = "# two\nx5o/7/7/7/7/7/o5x x 0 1 # the usual\nstartpos\n"
	want := []Position{Start(), Start()}
	for name, data := range testkit.AsSaved(text) {
		got, err := ParseOpenings(data)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, error %v", name, got, err)
		}
	}
}

func TestGoCommandIsWrittenAndReadBack(t *testing.T) {
	cases := []struct {
		command string
		limits  game.Time
	}{
		{
			command: "go btime 2000 wtime 1000 binc 10 winc 10",
			limits: game.Time{
				Limit:     time.Second,
				Left:      time.Second,
				RivalLeft: 2 * time.Second,
				Increment: 10 * time.Millisecond,
			},
		},
		{
			command: "go movetime 50",
			limits:  game.Time{Limit: 50 * time.Millisecond},
		},
		{
			command: "go nodes 9 depth 3",
			limits: game.Time{
				Limit: Endless,
				Nodes: 9,
				Depth: 3,
			},
		},
	}
	firstMove := testkit.Must(Start().ParseMove("f2"))
	oToMove := Start().Play(firstMove)
	for _, c := range cases {
		prompt := New(oToMove, 0).View(int(O), c.limits).Prompt()
		wantPrompt := "position fen " + oToMove.String() + "\n" + c.command + "\n"
		if prompt != wantPrompt {
			t.Errorf("the prompt is %q, want %q", prompt, wantPrompt)
		}

		wordsAfterGo := strings.Fields(c.command)[1:]
		if got := testkit.Must(ParseGo(wordsAfterGo, O)); got != c.limits {
			t.Errorf("%q reads back as %+v, want %+v", c.command, got, c.limits)
		}
	}
}

func TestPGN(t *testing.T) {
	opening := testkit.Must(ParseFEN("x5o/7/7/7/7/7/o5x o 0 4"))
	record := &game.Record{
		Players: []game.Participant{
			{PlayerResult: game.PlayerResult{Seat: 0, Name: `a"b`}},
			{PlayerResult: game.PlayerResult{Seat: 1, Name: "c"}},
		},
		Decisions: []game.Decision{
			{Seat: 1, Move: "b2"},
			{Seat: 0, Move: "g1e3"},
			{Seat: 1, Fault: &game.Fault{Message: "late\nstack"}},
		},
	}
	wantParts := []string{
		`[Black "a\"b"]`,
		`[Result "1-0"]`,
		`[FEN "x5o/7/7/7/7/7/o5x o 0 4"]`,
		`[Termination "late"]`,
		"\n\n4... b2 5. g1e3 1-0\n",
	}
	got := PGN(record, opening)
	for _, want := range wantParts {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}

func FuzzUAI(f *testing.F) {
	// Moves can take a huge move number past the largest that ParseFEN reads.
	const hugeMoveNumber = 1 << (counterBits - 1)

	f.Add("fen x5o/7/2-1-2/7/7/7/o5x o 3 9 moves b2 g1e3")
	f.Add("btime 5 winc -1 infinite depth")
	f.Fuzz(func(t *testing.T, line string) {
		words := strings.Fields(line)

		p, err := ParsePosition(words)
		if err == nil && p.MoveNumber < hugeMoveNumber {
			again := testkit.Must(ParseFEN(p.String()))
			if again != p {
				t.Errorf("%v reads back as %v", p, again)
			}
		}

		// The limits are used even when there is an error, so they must always make sense.
		limits, err := ParseGo(words, X)
		if limits.Limit < 0 || limits.Limit > Endless {
			t.Errorf("got the limits %+v, and the error %v", limits, err)
		}
	})
}
