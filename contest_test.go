package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

// The test binary's own controllers, for what only a compiled-in bot can do.
func init() {
	controllers.AtaxxBots.Register("exits", "", func() controllers.Ataxx { os.Exit(0); return nil })
	controllers.AtaxxBots.Register("overflows", "", func() controllers.Ataxx {
		debug.SetMaxStack(1 << 20)
		var deeper func(int) int
		deeper = func(n int) int { return deeper(n+1) + 1 }
		deeper(0)
		return nil
	})
}

func resultLines(dir string) []string {
	data, _ := os.ReadFile(filepath.Join(dir, "results.jsonl"))
	return slices.Collect(strings.Lines(string(data)))
}

func TestKilledTournamentResumes(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh", "bwrap")
	dir := t.TempDir()
	command := func(out string) *exec.Cmd {
		straggler := fmt.Sprintf(`straggler=exec:sh -c 'setsid sh -c "sleep 600; :" "$0" & echo n0x0' 'left by %s'`, dir)
		return exec.Command("botcade", "tournament", "ballfight", "greedy", "random", straggler, "--size", "3x3", "--games", "12", "--seed", "1", "--sandbox", "--out", filepath.Join(dir, out))
	}
	for kill := range 4 {
		run := command("killed")
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		testkit.Eventually(t, "more games are on disk", func() bool { return len(resultLines(filepath.Join(dir, "killed"))) > 4*kill })
		if kill == 0 {
			if output, err := command("killed").CombinedOutput(); err == nil && !strings.Contains(string(output), "36 of them already played") || err != nil && !strings.Contains(string(output), "another botcade is using") {
				t.Errorf("a second run says %s", output)
			}
		}
		_ = run.Process.Kill()
		_ = run.Wait()
		testkit.Eventually(t, "no bot is left", func() bool { return !testkit.Running("left by " + dir) })
	}
	for _, out := range []string{"killed", "calm"} {
		if output, err := command(out).CombinedOutput(); err != nil {
			t.Fatalf("%s", output)
		}
	}
	if got, want := resultLines(filepath.Join(dir, "killed")), resultLines(filepath.Join(dir, "calm")); len(got) != 36 || !slices.Equal(got, want) {
		t.Errorf("the killed run has %d games, which differ from the calm run's", len(got))
	}
}

func TestAChildThatLeftItsGroupEndsWithTheReferee(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh", "setsid")
	dir := t.TempDir()
	escaper := fmt.Sprintf(`exec:sh -c 'setsid sh -c "touch gone; sleep 600; :" "$0" & until [ -e gone ]; do :; done; echo n0x0' 'left by %s'`, dir)
	run := exec.Command("botcade", "match", "ballfight", "greedy", escaper, "--size", "2x2", "--games", "2")
	run.Dir = dir
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%s", output)
	}
	testkit.Eventually(t, "the child is gone", func() bool { return !testkit.Running("left by " + dir) })
}

func TestSandboxHidesNetworkAndFiles(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "bwrap", "python3", "cc")
	dir := t.TempDir()
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	entries := files.Tree{
		"hidden.bm": []byte("1 1\n1\n0 0 0\n1\n"),
		"in/ok.c":   []byte("#include <stdio.h>\nint main(void) { puts(\"n0x0\"); }"),
		"in/copy.c": []byte(`#include "ok.c"`),
		"in/path.c": fmt.Appendf(nil, `#include "%s/in/ok.c"`, dir),
		"in/spy.py": fmt.Appendf(nil, `import os, socket
seen = [p for p in ("hidden.bm", "in/ok.c", "out") if os.path.exists(%q + "/" + p)]
open("scratch", "w").close()
reached = socket.socket().connect_ex(("127.0.0.1", %d)) == 0
print("saw" if seen or reached else "n0x0", *seen)
`, dir, listener.Addr().(*net.TCPAddr).Port),
	}
	if err := entries.Write(dir); err != nil {
		t.Fatal(err)
	}
	for flag, want := range map[string][]string{
		"--sandbox":       {`"copy" cannot play`, `"path" cannot play`, `spy +1 +2 .* 0\n`},
		"--sandbox=false": {`warning: no sandbox`, `spy +0 .* [1-9]\n`},
	} {
		cmd := exec.Command("botcade", "tournament", "ballfight", "in", "--map", "hidden.bm", "--out", "out", flag)
		cmd.Dir = dir
		output := testkit.Must(cmd.CombinedOutput())
		for _, pattern := range want {
			if !regexp.MustCompile(pattern).Match(output) {
				t.Errorf("with %s, %s\nlacks %s", flag, output, pattern)
			}
		}
		_ = os.RemoveAll(filepath.Join(dir, "out"))
	}
}
