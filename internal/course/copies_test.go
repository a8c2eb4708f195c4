package course

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/testkit"
)

var repository = os.DirFS(testkit.Root())

func readShipped(name string) []byte {
	return testkit.Must(fs.ReadFile(repository, name))
}

func TestFingerprintsAreCurrent(t *testing.T) {
	wantKnown := func(hash, name string) {
		if shipped[hash] != name {
			t.Errorf("add this line to shipped, and keep the others: %q: %q,", hash, name)
		}
	}
	for _, homework := range handout.Homeworks {
		wantKnown(fingerprint(readShipped(homework.File)), homework.Name)
	}
	for _, name := range testkit.Must(fs.Glob(repository, "maps/*.txt")) {
		wantKnown(digest(readShipped(name)), name)
	}
	wantKnown(digest(readShipped("imgs_custom/wall.png")), "imgs_custom/wall.png")
}

// If fingerprints were made in another way, those of earlier releases would silently match nothing.
func TestFingerprintsAreMadeAsInTheFirstRelease(t *testing.T) {
	const source = `package p

func f(h *pacman.Helper) int { return h.Steps(h.me, "x") + 12 }
`
	const want = "919aa68c467f571a"
	if got := fingerprint([]byte(source)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCopiesAreFlagged(t *testing.T) {
	solution := string(readShipped("controllers/pacman_ai2_2.go"))
	disguise := strings.NewReplacer("ai22", "mine", "best", "top", "\n", "\r\n\r\n")
	flags := flagCopies(files.Tree{
		"blank.go":     handout.Homeworks[0].Blank(),
		"caller.go":    []byte(`var x = PacmanBots.New("champion")`),
		"changed.go":   []byte(strings.ReplaceAll(solution, "Shortcut", "Toward")),
		"disguised.go": []byte(disguise.Replace(solution)),
	})
	want := []string{
		"caller.go calls a compiled-in bot",
		"disguised.go is the shipped ai2-2, apart from comments and names",
	}
	if !slices.Equal(flags, want) {
		t.Errorf("got %q, want %q", flags, want)
	}
}
