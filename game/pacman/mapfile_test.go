package pacman

import (
	"fmt"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestMapReadsAsAnyEditorSavesIt(t *testing.T) {
	for name, data := range testkit.AsSaved(yard) {
		if m, err := ParseMap(data); err != nil || m.String() != yard {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadMapsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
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
	} {
		_, err := ParseMap([]byte(text))
		testkit.WantError(t, err, want)
	}
}

func TestCourseLimits(t *testing.T) {
	for _, c := range []struct{ cells, walls, problems int }{
		{200, 50, 0}, {200, 150, 0}, {2000, 500, 0}, {200, 49, 1}, {200, 151, 1}, {199, 99, 1}, {2001, 0, 2},
	} {
		text := fmt.Sprintf("1 %d\n%s%s\n0 0\n0 0 0 0 0 0 0 0", c.cells, strings.Repeat(".", c.cells-c.walls), strings.Repeat("#", c.walls))
		if got := testkit.Must(ParseMap([]byte(text))).CourseProblems(); len(got) != c.problems {
			t.Errorf("%+v: %q", c, got)
		}
	}
	if got := len(sprout().Sealed(1)); got != 54 {
		t.Errorf("sprout has %d sealed cells", got)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(yard))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := ParseMap(data)
		if err != nil {
			return
		}
		if again, err := ParseMap([]byte(m.String())); err != nil || again.String() != m.String() {
			t.Fatalf("it does not read its own file: %v", err)
		}
		testkit.Must(New(m, 4, 0)).run(20, Up, Down, Left, Right)
	})
}
