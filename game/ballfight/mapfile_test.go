package ballfight

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestMapReadsAsAnyEditorSavesIt(t *testing.T) {
	files := testkit.AsSaved(sampleText)
	files["other numbers for empty cells"] = []byte(strings.Replace(sampleText, "1 0 0", "1 -4 77", 1))
	for name, data := range files {
		m, err := ParseMap(data, bottomRowFirst)
		if err != nil || m.String() != sampleText {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestMapIsSettledWhenRead(t *testing.T) {
	const ballInTopRightCorner = "2 2\n1\n1 2 3\n0 0\n0 1\n"
	m := testkit.Must(ParseMap([]byte(ballInTopRightCorner), bottomRowFirst))
	if m.Board.formatRows(bottomRowFirst) != "1 0\n0 0\n" {
		t.Errorf("not settled:\n%s", m)
	}
}

func TestBadMapsAreNamedWithTheirLine(t *testing.T) {
	errorsByText := map[string]string{
		"21 1\n":                "line 1: the board is 21×1",
		"1 1\n999999999\n":      "line 2: the number of types",
		"1 1\n1\n0 0 256\n":     "line 3: the colour",
		"1 1\n2\n0 0 0\n1\n":    "line 4: expected the colour of type 2",
		"2 1\n1\n0 0 0\n1\n":    "line 4: expected row 1 of 1",
		"2 1\n1\n0 0 0\n1 a\n":  "line 4:",
		"1 2\n1\n0 0 0\n1\n":    "line 5: the file ends here",
		"1 1\n1\n0 0 0\n1\n1\n": "line 5: unexpected",
	}
	for text, want := range errorsByText {
		_, err := ParseMap([]byte(text), bottomRowFirst)
		testkit.WantError(t, err, want)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte(sampleText))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := ParseMap(data, bottomRowFirst)
		if err != nil {
			return
		}
		again := testkit.Must(ParseMap([]byte(m.String()), bottomRowFirst))
		if again.Board != m.Board {
			t.Error("it does not read its own file")
		}
	})
}
