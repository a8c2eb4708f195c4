package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

// copyOfRelease returns a folder with all that the first release stored.
func copyOfRelease(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS("testdata/release-1")))
	return dir
}

func TestReleasedSettingsOpenWhole(t *testing.T) {
	t.Parallel()
	file := filepath.Join(copyOfRelease(t), "settings.json")
	var want map[string]json.RawMessage
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(file)), &want))

	opened := testkit.Must(settings.Load(settings.File(file)))
	opened.Volume = 3
	want["volume"] = json.RawMessage("3")
	testkit.Check(t, opened.Save())

	var got map[string]json.RawMessage
	testkit.Check(t, json.Unmarshal(testkit.Must(os.ReadFile(file)), &got))
	for key := range want {
		if diff := cmp.Diff(string(want[key]), string(got[key])); diff != "" {
			t.Errorf("%s: %s", key, diff)
		}
	}
}

func TestReleasedLadderGoesOn(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(copyOfRelease(t), "ladder")
	server := exec.Command("botcade", "serve", "ballfight", "--size", "3x3", "--out", dir,
		"--listen", "127.0.0.1:0", "--token", "word", "--pause", "1h")
	printed := testkit.Must(server.StdoutPipe())
	testkit.Check(t, server.Start())
	defer kill(server)
	firstLine := testkit.Must(bufio.NewReader(printed).ReadString('\n'))
	address := strings.TrimSpace(strings.TrimPrefix(firstLine, "Watch:"))

	join := func(player, key string) *exec.Cmd {
		return exec.Command("botcade", "join", address, "ballfight", player, "--key", key, "--games", "2")
	}
	output, err := join("first=greedy", "guess").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "belongs to someone else") {
		t.Errorf("a stranger who takes a stored name is told: %s", output)
	}
	first := join("first=greedy", "one")
	testkit.Check(t, first.Start())
	run(t, join("second=random", "two"))
	testkit.Check(t, first.Wait())
	if games := len(resultLines(filepath.Join(dir, "ballfight"))); games != 4 {
		t.Errorf("the ladder has %d games, want the 2 stored ones and 2 more", games)
	}
}
