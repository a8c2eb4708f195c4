package main

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestKilledLadderKeepsItsGamesAndVersions(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	folder := filepath.Join(out, "ballfight")
	playAndKill := func(player string) {
		server := exec.Command("botcade", "serve", "ballfight", "--size", "4x4", "--house", "random",
			"--out", out, "--listen", "127.0.0.1:0", "--pause", "0s", "--move-time", "1m")
		printed := testkit.Must(server.StdoutPipe())
		testkit.Check(t, server.Start())
		defer kill(server)
		firstLine := testkit.Must(bufio.NewReader(printed).ReadString('\n'))
		address := strings.TrimSpace(strings.TrimPrefix(firstLine, "Watch:"))
		run(t, exec.Command("botcade", "join", address, "ballfight", player, "--key", "secret", "--games", "4"))
	}
	playAndKill("student-a=random")
	first := resultLines(folder)
	playAndKill("student-a=greedy")

	// The client was told of four games each time, so none of those may be missing.
	all := strings.Join(resultLines(folder), "")
	if len(first) < 4 || !strings.HasPrefix(all, strings.Join(first[:4], "")) {
		t.Errorf("the first run's games are not all among these:\n%s", all)
	}
	games := strings.Count(all, `"versions":[2,1]`) + strings.Count(all, `"versions":[1,2]`)
	if games < 4 {
		t.Errorf("the second version has %d games", games)
	}
	report := t.TempDir()
	run(t, exec.Command("botcade", "report", folder, "--out", report))
	if standings := readText(t, filepath.Join(report, "standings.csv")); !strings.Contains(standings, ",2,yes\n") {
		t.Errorf("the report does not rank the second version:\n%s", standings)
	}
}
