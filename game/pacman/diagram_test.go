package pacman

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

const sampleDiagram = `
	# 0 a p #
	1 b c 2 a
	tick=30 length=900 seed=-4
	pacman=1 score=70 moving=1 star=2 boots=3 cloak=4 safe=5
	pacman=3 at=0,4 cloak=9
`

// told is all that a program would be sent.
func told(h *Helper) string { return View{Helper: h}.Intro() + View{Helper: h}.Prompt() }

func TestADiagramIsReadHoweverItIsSaved(t *testing.T) {
	const want = "pacman 1\n2 5 4 900 -4\n#...#\n.....\nturn 30\n" +
		"0 1 0 0 0 0 0 0\n1 0 70 1 2 3 4 5\n1 3 0 0 0 0 0 0\n0 4 0 0 0 0 9 0\n" +
		"2 0 2 1 4\n1 0 3\n1 1 1\n1 1 2\n0\n"
	for way, saved := range testkit.AsSaved(sampleDiagram) {
		if got := told(testkit.Must(ParseDiagram(string(saved)))); got != want {
			t.Errorf("%s: got\n%s", way, got)
		}
	}
}

func TestEveryRealPositionCanBeDrawn(t *testing.T) {
	forSampleGames(func(seed int64, s *State) {
		h := s.Helper(s.Seats() - 1)
		read, err := ParseDiagram(h.Diagram())
		if err != nil || told(read) != told(h) {
			t.Fatalf("seed %d: %v, reading\n%s", seed, err, h.Diagram())
		}
	})
}

func TestBadDiagramsAreRefused(t *testing.T) {
	for diagram, want := range map[string]string{
		"":                              "no rows",
		"tick=1":                        "no rows",
		"0..\n..":                       `line 2: the row ".." has 2 cells, but the first has 3`,
		"...\n.0?":                      "line 2, cell 3: '?' means nothing",
		"...":                           "draw it as 0",
		"0.0":                           "pacman 0 is drawn twice",
		"0.1":                           "pacman 2 is missing",
		"0\npacman=2 score=1":           "pacman 1 is missing",
		"0\npacman=4":                   "from 0 to 3",
		"0\ntick = 4":                   "write NAME=VALUE",
		"0\ntick=1 tick=2":              "set twice",
		"0\ntick=7200":                  "the game is over",
		"0\nseed=x":                     "64-bit integer",
		"0\nscore=5":                    "start the line with pacman=N",
		"0\npacman=0 speed=5":           "line 2, speed=5: a pacman has no such setting",
		"0\npacman=0 boots=301":         "from 0 to 300",
		"0.\npacman=0 at=0,1":           "not both",
		"..\npacman=0 at=1,0":           "X is the row (0 to 0)",
		".#\npacman=0 at=0,1":           "rests in a wall",
		"0*\npacman=0 star=1":           "at most one",
		strings.Repeat(".", MaxCells+1): "too large",
		strings.Repeat(".", 1<<20+1):    "the limit is",
	} {
		_, err := ParseDiagram(diagram)
		testkit.WantError(t, err, want)
	}
}

func FuzzDiagram(f *testing.F) {
	f.Add(sampleDiagram)
	f.Add("#\npacman=0 at=0,0 cloak=1\ntick=9")
	f.Fuzz(func(t *testing.T, text string) {
		h, err := ParseDiagram(text)
		if err != nil {
			return
		}
		if again := testkit.Must(ParseDiagram(h.Diagram())); told(again) != told(h) {
			t.Errorf("it is drawn as\n%s", h.Diagram())
		}
		s := h.Simulate(1)
		for _, direction := range directions {
			s.Move(direction, nil)
		}
	})
}
