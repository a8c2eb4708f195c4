package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

// interrupt presses Ctrl-C, and waits for the command to end.
func interrupt(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		kill(cmd)
		testkit.Skip(t, "this system cannot send Ctrl-C")
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("it ended with %v, want exit status 1", err)
	}
}

func recordsIn(dir string) []string {
	return testkit.Must(filepath.Glob(filepath.Join(dir, "*.json")))
}

func TestInterruptKeepsGamesAndEndsBots(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh")
	dir := t.TempDir()
	bot := fmt.Sprintf(`exec:sh -c 'sh -c "sleep 600; :" %s & botcade bot pacman ai1-1'`, dir)
	match := exec.Command("botcade", "match", "pacman", bot, "--games", "100000", "--record", dir)
	testkit.Check(t, match.Start())
	testkit.Eventually(t, "two games are on disk", func() bool { return len(recordsIn(dir)) >= 2 })
	interrupt(t, match)
	testkit.Eventually(t, "no bot is left", func() bool { return !testkit.Running(dir) })
	for _, record := range recordsIn(dir) {
		run(t, exec.Command("botcade", "replay", "--verify", record))
	}
}

func TestInterruptedDuelPairsNoStrayGames(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh")
	dir := t.TempDir()
	// It never answers. Its second game starts once random has finished the game in between.
	slow := fmt.Sprintf(`slow=exec:sh -c 'touch "$0/$$.json"; sleep 600' %s`, dir)
	match := exec.Command("botcade", "match", "pacman", slow, "random",
		"--games", "4", "--jobs", "2", "--move-time", "1m")
	var output strings.Builder
	match.Stdout = &output
	testkit.Check(t, match.Start())
	testkit.Eventually(t, "two slow games are on", func() bool { return len(recordsIn(dir)) == 2 })
	interrupt(t, match)
	if !strings.Contains(output.String(), "pacman: 1 game") || !strings.Contains(output.String(), "Verdict: none") {
		t.Error(output.String())
	}
}
