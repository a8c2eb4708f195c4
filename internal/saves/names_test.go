package saves

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/internal/testkit"
)

func TestNamesInAnyLanguageAreAccepted(t *testing.T) {
	for _, name := range []string{"my maze.txt", "迷宫.txt", "árvíztűrő.fen", "متاهة", "🙂.txt", "console.txt", "a..b"} {
		if err := CheckName(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestBadNamesAreExplainedAndCleaned(t *testing.T) {
	cases := []struct{ name, complaint, cleaned string }{
		{"", "empty", "unnamed"},
		{"..", "dot", "unnamed"},
		{".txt", "dot", "unnamed.txt"},
		{"a.txt ", "space", "a.txt"},
		{"../a.txt", "/", "-a.txt"},
		{`C:\a.txt`, ":", "C--a.txt"},
		{"a\nb.txt", "cannot be shown", "a-b.txt"},
		{"a\xff.txt", "cannot be shown", "a-.txt"},
		{"Nul .tar.gz", "Windows", "_Nul .tar.gz"},
		{"COM1", "Windows", "_COM1"},
		{"desktop.ini", "Windows", "_desktop.ini"},
		{strings.Repeat("迷", 70) + ".txt", "too long", strings.Repeat("迷", 65) + ".txt"},
	}
	for _, c := range cases {
		testkit.WantError(t, CheckName(c.name), c.complaint)
		if got := cleanName(c.name); got != c.cleaned {
			t.Errorf("%q is cleaned to %q, want %q", c.name, got, c.cleaned)
		}
	}
}

func TestCleanedAndNumberedNamesAreAccepted(t *testing.T) {
	pieces := []string{".", " ", "/", "con", ".txt", "迷", "\xff", strings.Repeat("a", 95), strings.Repeat(" ", 95)}
	rapid.Check(t, func(t *rapid.T) {
		name := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		name = numbered(cleanName(name), rapid.IntRange(1, 11).Draw(t, "number"))
		if err := CheckName(name); err != nil {
			t.Errorf("%q: %v", name, err)
		}
	})
}
