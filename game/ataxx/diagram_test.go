package ataxx

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

const sampleDiagram = `
	x x . . . . o
	. . . . . . .
	. . - . # . .
	. . . . . . .
	. . . . . . .
	. O . . . . .
	. . . . . . X
	turn=o half-moves=3
	move-number=12 seed=5
`

func TestADiagramIsReadHoweverItIsSaved(t *testing.T) {
	const want = "xx4o/7/2-1-2/7/7/1o5/6x o 3 12"
	for way, saved := range testkit.AsSaved(sampleDiagram) {
		turn := testkit.Must(ParseDiagram(string(saved)))
		if turn.Position.String() != want || turn.Seed != 5 || turn.Time.Limit <= 0 {
			t.Errorf("%s: got %+v", way, turn)
		}
	}
}

func TestBadDiagramsAreRefused(t *testing.T) {
	emptyRows := strings.Repeat(".......\n", Size-1)
	for diagram, want := range map[string]string{
		emptyRows:                             "6 rows of 7 cells",
		emptyRows + "x..0..o":                 "line 7, cell 4: '0' means nothing",
		emptyRows + "x......":                 "the game is over",
		emptyRows + "x.....o\nturn=red":       "line 8, turn=red: use x or o",
		emptyRows + "x.....o\nhalf-moves=100": "from 0 to 99",
		emptyRows + "x.....o\nside=o":         "no such setting",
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
		if again.Position != turn.Position || again.Seed != turn.Seed {
			t.Errorf("it is drawn as\n%s", turn.Diagram())
		}
	})
}
