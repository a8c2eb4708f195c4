package ballfight

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

const sampleDiagram = `
	. 2 0 .
	1 a A .
	min-group=2 seed=5
`

func TestADiagramIsReadHoweverItIsSaved(t *testing.T) {
	const want = "4x2\n1 10 36 0\n0 2 0 0\n"
	for way, saved := range testkit.AsSaved(sampleDiagram) {
		turn := testkit.Must(ParseDiagram(string(saved)))
		prompt := View{Turn: turn}.Prompt()
		if prompt != want || turn.Board.MinGroup() != 2 || turn.Seed != 5 || turn.Time.Limit <= 0 {
			t.Errorf("%s: got %q from %+v", way, prompt, turn)
		}
	}
}

func TestEveryRealBoardCanBeDrawn(t *testing.T) {
	for seed := range int64(10) {
		rng := game.NewRand(seed)
		board := RandomMap(Options{Width: 7, Height: 5, Types: 1 + rng.IntN(61)}, seed).Board
		for board.Balls() > 0 {
			diagram := (&Turn{Board: board}).Diagram()
			if read, err := ParseDiagram(diagram); err != nil || read.Board != board {
				t.Fatalf("%v, reading\n%s", err, diagram)
			}
			groups := board.Moves(nil)
			board, _ = board.After(groups[rng.IntN(len(groups))].Move)
		}
	}
}

func TestBadDiagramsAreRefused(t *testing.T) {
	for diagram, want := range map[string]string{
		"12\n1.":                       "line 1, cell 2: the ball hangs in the air",
		"1.2":                          "close the columns up",
		"1?":                           "'?' means nothing",
		"..":                           "no ball",
		"1\nmin-group=0":               "from 1 to 400",
		"1\nturn=2":                    "no such setting",
		strings.Repeat("1", MaxSide+1): "from 1 to 20",
	} {
		_, err := ParseDiagram(diagram)
		testkit.WantError(t, err, want)
	}
}

func FuzzDiagram(f *testing.F) {
	f.Add(sampleDiagram)
	f.Fuzz(func(t *testing.T, text string) {
		turn, err := ParseDiagram(text)
		if err != nil {
			return
		}
		again := testkit.Must(ParseDiagram(turn.Diagram()))
		if again.Board != turn.Board || again.Seed != turn.Seed {
			t.Errorf("it is drawn as\n%s", turn.Diagram())
		}
	})
}
