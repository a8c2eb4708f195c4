package pacman

import (
	"fmt"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestMapReadsAsAnyEditorSavesIt(t *testing.T) {
	for name, data := range testkit.AsSaved(smallMapText) {
		m, err := ParseMap(data)
		if err != nil || m.String() != smallMapText {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadMapsAreNamedWithTheirLine(t *testing.T) {
	errorsByText := map[string]string{
		"":                                      "line 1: the file ends here",
		"2\n":                                   "line 1: expected the height and width",
		"0 3\n":                                 "line 1: the size is 0×3",
		"201 200\n":                             "line 1: a 201×200 map is too large",
		"4294967296 4294967296\n":               "line 1:",
		"2 2\n..\n.\n":                          "line 3: the row has 1 cells",
		"2 2\n..\n\n.x\n":                       "line 4: character 2 is 'x'",
		"2 2\n..\n0 0\n":                        "line 3: found numbers where row 2",
		"1 2\n.#\n0 1\n":                        "line 3: the start 0 1 is on a wall",
		"1 2\n.#\n1 0\n":                        "line 3: the start 1 0 is off the map",
		"1 2\n.#\n0 0\n":                        "line 4: the file ends here; add the four-player starts",
		"1 2\n.#\n0 0\n0 0 0 0 0 0 0 0\nmore\n": "line 5: unexpected",
	}
	for text, want := range errorsByText {
		_, err := ParseMap([]byte(text))
		testkit.WantError(t, err, want)
	}
}

func TestCourseLimits(t *testing.T) {
	cases := []struct {
		cells        int
		walls        int
		wantProblems int
	}{
		{
			cells:        200,
			walls:        50,
			wantProblems: 0,
		},
		{
			cells:        200,
			walls:        150,
			wantProblems: 0,
		},
		{
			cells:        2000,
			walls:        500,
			wantProblems: 0,
		},
		{
			cells:        200,
			walls:        49,
			wantProblems: 1,
		},
		{
			cells:        200,
			walls:        151,
			wantProblems: 1,
		},
		{
			cells:        199,
			walls:        99,
			wantProblems: 1,
		},
		{
			cells:        2001,
			walls:        0,
			wantProblems: 2,
		},
	}
	for _, c := range cases {
		row := strings.Repeat(".", c.cells-c.walls) + strings.Repeat("#", c.walls)
		m := mustParseMap(fmt.Sprintf("1 %d\n%s\n0 0\n0 0 0 0 0 0 0 0", c.cells, row))
		if got := m.CourseProblems(); len(got) != c.wantProblems {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestSealedCells(t *testing.T) {
	if got := len(sproutMap().Sealed(1)); got != 54 {
		t.Errorf("the course's map has %d sealed cells, want 54", got)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(smallMapText))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := ParseMap(data)
		if err != nil {
			return
		}
		again, err := ParseMap([]byte(m.String()))
		if err != nil || again.String() != m.String() {
			t.Fatalf("it does not read its own file: %v", err)
		}
		s := testkit.Must(New(m, 4, 0))
		play(s, 20, Up, Down, Left, Right)
	})
}
