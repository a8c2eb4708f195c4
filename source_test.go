package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSourceListIsCurrent(t *testing.T) {
	t.Parallel()
	fresh := filepath.Join(t.TempDir(), "source.go")
	run(t, exec.Command("go", "run", "./internal/tools/sourcelist", fresh))
	if !bytes.Equal(testkit.Must(os.ReadFile(fresh)), testkit.Must(os.ReadFile("source.go"))) {
		t.Error("files have been added or removed; run `go generate`")
	}
}

func TestOnlyWhatTheHandOutNeedsIsEmbedded(t *testing.T) {
	t.Parallel()
	for name := range testkit.Must(files.ReadTree(source)) {
		for _, unwanted := range []string{"_test.go", "testdata/", "testkit/", "/lab/", "/tools/", "pacman_ai"} {
			if strings.Contains(name, unwanted) {
				t.Errorf("%s is embedded", name)
			}
		}
	}
	program := testkit.Must(os.ReadFile(testkit.Must(os.Executable())))
	for _, file := range testkit.Must(filepath.Glob("controllers/champion/ataxx/internal/*/weights.bin")) {
		if copies := bytes.Count(program, testkit.Must(os.ReadFile(file))); copies != 1 {
			t.Errorf("the program holds %s %d times", file, copies)
		}
	}
}
