package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTheViewersProgramIsCurrent(t *testing.T) {
	want := testkit.Must(describeSources(testkit.Must(listPackages(testkit.Root()))))
	got := testkit.Must(os.ReadFile(filepath.Join(testkit.Root(), generatedFolder, sourcesFile)))
	if difference := cmp.Diff(string(got), want); difference != "" {
		t.Errorf("the viewer's sources have changed; run `go run ./internal/tools/viewerwasm`, "+
			"once for all of your changes:\n%s", difference)
	}
}

func TestTheViewersProgramStaysSmall(t *testing.T) {
	const maxBytes = 1_700_000
	info := testkit.Must(os.Stat(filepath.Join(testkit.Root(), generatedFolder, "program.wasm.gz")))
	if info.Size() > maxBytes {
		t.Errorf("it has %d bytes", info.Size())
	}
	for _, pkg := range testkit.Must(listPackages(testkit.Root())) {
		for _, unwanted := range []string{"/controllers", "/internal/catalog", "ebiten", "bitmapfont", "net/http"} {
			if strings.Contains(pkg.ImportPath, unwanted) {
				t.Errorf("it imports %s", pkg.ImportPath)
			}
		}
	}
}

func TestOnlyAChangeOfCodeCounts(t *testing.T) {
	const source = "package p\n\n// Size is the size.\nconst Size = 7 + 1\n\nvar name = \"a b\"\n"
	tests := []struct {
		old, new string
		counts   bool
	}{
		{"is the size", "counts the cells", false},
		{"7 + 1", "7+1", false},
		{"7 + 1", "7 - 1", true},
		{"7", "8", true},
		{"a b", "a  b", true},
	}
	for _, test := range tests {
		changed := strings.Replace(source, test.old, test.new, 1)
		counts := !bytes.Equal(hashTokens([]byte(source)), hashTokens([]byte(changed)))
		if counts != test.counts {
			t.Errorf("a change from %q to %q counts: %t", test.old, test.new, counts)
		}
	}
}
