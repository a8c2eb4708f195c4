package build

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

// goCache is the user's own, as filling a new one would take long.
var goCache = strings.TrimSpace(string(testkit.Must(exec.Command("go", "env", "GOCACHE").Output())))

// inFolder starts a test in a folder with some files, and with an empty cache.
func inFolder(t *testing.T, texts map[string]string) {
	t.Helper()
	t.Setenv("GOCACHE", goCache)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	tree := files.Tree{}
	for name, text := range texts {
		tree[name] = []byte(text)
	}
	testkit.Check(t, tree.Write("."))
}

func TestHeadersBesideASource(t *testing.T) {
	inFolder(t, map[string]string{
		"in/my bot.c": "#include <stdio.h>\n#include \"my bot.h\"\n#include \"rival.c\"\n#include \"../secret.h\"",
		"in/my bot.h": "#include \"lib/shared.h\"\n#include \"my bot.h\"",
		"in/shared.h": "",
		"in/rival.c":  "",
		"secret.h":    "",
	})
	tests := []struct {
		ownOnly bool
		want    []string
	}{
		{false, []string{"lib/shared.h", "main.c", "my bot.h", "rival.c"}},
		{true, []string{"main.c", "my bot.h"}},
	}
	for _, test := range tests {
		source, _, err := readWithHeaders("in/my bot.c", test.ownOnly)
		testkit.Check(t, err)
		if !slices.Equal(source.Names(), test.want) {
			t.Errorf("with ownOnly %v it reads %q, want %q", test.ownOnly, source.Names(), test.want)
		}
	}
}

func TestAChangedHeaderIsBuiltAgain(t *testing.T) {
	testkit.Need(t, "cc")
	inFolder(t, map[string]string{
		"bot.c": "#include <stdio.h>\n#include \"bot.h\"\nint main(void) { printf(WORD); }",
	})
	var hashes []string
	for _, word := range []string{"one", "two", "one"} {
		testkit.Check(t, os.WriteFile("bot.h", []byte(`#define WORD "`+word+`"`), 0o644))
		program := testkit.Must(Resolve(t.Context(), "bot.c", process.Confinement{}, nil))
		if got := string(testkit.Must(exec.Command(program.Command.Args[0]).Output())); got != word {
			t.Errorf("it prints %q, want %q", got, word)
		}
		hashes = append(hashes, program.Hash)
	}
	if hashes[0] == hashes[1] || hashes[0] != hashes[2] {
		t.Errorf("the hashes are %v", hashes)
	}
	if builds := testkit.Must(os.ReadDir(cacheDir())); len(builds) != 2 {
		t.Errorf("the cache has %d builds, want 2", len(builds))
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	testkit.Need(t, "cc")
	inFolder(t, map[string]string{"_broken one.c": "int main( {", "notes.txt": ""})
	errorsBySpec := map[string]string{
		"_broken one.c":     "_broken one.c does not compile:\n_broken one.c:1",
		"notes.txt":         "is not executable",
		"exec:":             "needs a command",
		"exec:a | b":        "pipes and redirection",
		"exec:no-such-tool": "nor on the PATH",
	}
	for spec, want := range errorsBySpec {
		_, err := Resolve(t.Context(), spec, process.Confinement{}, nil)
		testkit.WantError(t, err, want)
	}
}
