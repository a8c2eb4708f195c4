package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"

	"github.com/botcade/botcade/internal/testkit"
)

// TestCommandsInTheDocs runs each page's sh blocks in a new folder. With no
// display, a window's command passes if it gets as far as asking for one.
func TestCommandsInTheDocs(t *testing.T) {
	testkit.Need(t, "python3")
	if runtime.GOOS != "linux" {
		testkit.Skip(t, "only on Linux can a display be withheld")
	}
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```")
	for _, page := range append(testkit.Must(filepath.Glob("docs/*.md")), "README.md") {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			dir, compiles := t.TempDir(), page == filepath.Join("docs", "bots.md")
			if compiles {
				// That page adds a controller to the source.
				testkit.Must(exec.Command("botcade", "new", "course", dir).Output())
			}
			for _, block := range blocks.FindAllSubmatch(testkit.Must(os.ReadFile(page)), -1) {
				for line := range strings.Lines(string(block[1])) {
					if !compiles {
						line = strings.Replace(line, "go run . ", "botcade ", 1)
					}
					args := testkit.Must(shell.Fields(line, nil))
					if args[0] != "botcade" && !compiles {
						continue // `go test` is this, and the release tool has its own test.
					}
					if strings.HasPrefix(line, "botcade check pacman") {
						args = append(args, "--move-time", "2s") // A busy machine must not make faults.
					}
					cmd := exec.Command(args[0], args[1:]...)
					cmd.Dir, cmd.Env = dir, append(os.Environ(), "DISPLAY=", "XDG_CONFIG_HOME="+dir, "GOFLAGS=-trimpath")
					if output, err := cmd.CombinedOutput(); err != nil && !strings.Contains(string(output), "cannot open a window") {
						t.Errorf("%s%s", line, output)
					}
				}
			}
		})
	}
}
