package viewer

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func TestLink(t *testing.T) {
	tests := []struct {
		path     string
		decision int
		want     string
	}{
		{"games/a.json", 37, "viewer/index.html#game=games/a.json&decision=37"},
		{"games/a.json", 1, "viewer/index.html#game=games/a.json&decision=1"},
		{"games/a.json", 0, "viewer/index.html#game=games/a.json"},
		{"games/a.json", -1, "viewer/index.html#game=games/a.json"},
		{"a b/c&d#e+%2F.json", 2, "viewer/index.html#game=a+b/c%26d%23e%2B%252F.json&decision=2"},
	}
	for _, test := range tests {
		if got := Link(test.path, test.decision); got != test.want {
			t.Errorf("Link(%q, %d) = %q, want %q", test.path, test.decision, got, test.want)
		}
	}
}

func TestInstallRewritesOnlyWhatDiffers(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, Install(dir))
	first := testkit.Must(files.ReadTree(os.DirFS(dir)))
	for _, name := range first.Names() {
		if !strings.HasPrefix(name, "viewer/") {
			t.Errorf("it wrote %s", name)
		}
	}

	untouched := filepath.Join(dir, "viewer", "data", "program.js")
	before := testkit.Must(os.Stat(untouched))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "viewer", "index.html"), []byte("old"), 0o644))
	testkit.Check(t, os.Remove(filepath.Join(dir, "viewer", "viewer.css")))
	testkit.Check(t, Install(dir))
	if testkit.Must(files.ReadTree(os.DirFS(dir))).Hash() != first.Hash() {
		t.Error("it did not mend the viewer")
	}
	if !os.SameFile(before, testkit.Must(os.Stat(untouched))) {
		t.Error("it replaced a file that was right")
	}
}

func TestInstallReportsAFolderThatItCannotWrite(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "viewer"), nil, 0o644))
	testkit.WantError(t, Install(dir), "viewer")
}

func TestFilesNamesWhatAddGameWrites(t *testing.T) {
	dir := t.TempDir()
	const path = "student-a/games/1.json"
	testkit.Check(t, AddGame(dir, path, readSample(t, ataxx.Game)))
	written := testkit.Must(files.ReadTree(os.DirFS(dir))).Names()
	if !slices.Equal(written, Files(path)) {
		t.Errorf("it wrote %q, and Files says %q", written, Files(path))
	}
}

func TestAddGameStaysInItsFolder(t *testing.T) {
	record := readSample(t, ataxx.Game)
	for _, path := range []string{"../a.json", "/a.json", "a/../../b.json", "a//b.json", ""} {
		testkit.WantError(t, AddGame(t.TempDir(), path, record), "not a path inside")
	}
}

func TestPictureOfADecision(t *testing.T) {
	for _, g := range catalog.All() {
		record := readSample(t, g)
		decision := len(record.Decisions) / 2
		record.Decisions[decision-1].Debug = "@mark 1 1\n@say this one"
		data := testkit.Must(Picture(g, record, decision))
		testkit.Golden(t, g.Name+"-decision", decodePNG(data))
		if len(data) > 20<<10 {
			t.Errorf("the picture of %s has %d bytes", g.Name, len(data))
		}
	}
}

func TestPictureOfAWholeGameShowsItsEnd(t *testing.T) {
	record := readSample(t, ataxx.Game)
	end := testkit.Must(Picture(ataxx.Game, record, -1))
	testkit.Golden(t, "ataxx-end", decodePNG(end))
	if bytes.Equal(end, testkit.Must(Picture(ataxx.Game, record, len(record.Decisions)))) {
		t.Error("the last decision looks like the end")
	}
}

func TestPictureRefusesWhatItCannotShow(t *testing.T) {
	record := readSample(t, ataxx.Game)
	_, err := Picture(ataxx.Game, record, len(record.Decisions)+1)
	testkit.WantError(t, err, "there is no decision")
	_, err = Picture(pacman.Game, record, 1)
	testkit.WantError(t, err, "not of pacman")
	record.Decisions = record.Decisions[:3]
	_, err = Picture(ataxx.Game, record, 1)
	testkit.WantError(t, err, "stops before")
}

func TestTheGamesOwnWebBuildLeavesTheViewerOut(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".")
	list.Dir = testkit.Root()
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listing := string(testkit.Must(list.Output()))
	if !strings.Contains(listing, "/botcade/scenes\n") || strings.Contains(listing, "/internal/viewer\n") {
		t.Errorf("the web build has these packages:\n%s", listing)
	}
}
