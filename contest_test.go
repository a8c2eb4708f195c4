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
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// The test binary has controllers of its own, for what only a compiled-in bot can do.
func init() {
	controllers.AtaxxBots.Register("exits", "", func() controllers.Ataxx {
		os.Exit(0)
		return nil
	})
	controllers.AtaxxBots.Register("overflows", "", func() controllers.Ataxx {
		debug.SetMaxStack(1 << 20)
		fmt.Println(recurseForEver(0))
		return nil
	})
	controllers.AtaxxBots.Register("hangs", "", func() controllers.Ataxx {
		fmt.Fprintln(os.Stderr, "hanging")
		select {}
	})
	controllers.PacmanBots.Register("pauses", "", func() controllers.Pacman { return &pausingPacman{} })
}

// pausingPacman walks right. Its third decision takes several times as long as the test allows.
type pausingPacman struct {
	decisions int
}

func (*pausingPacman) Initialize(*pacman.Helper) {}

func (p *pausingPacman) Decide(*pacman.Helper) pacman.Action {
	p.decisions++
	if p.decisions == 3 {
		time.Sleep(3 * time.Second)
	}
	return pacman.Right
}

func recurseForEver(depth int) int {
	if depth < 0 {
		return 0
	}
	return recurseForEver(depth+1) + 1
}

// resultLines returns no lines if the folder has no results yet.
func resultLines(dir string) []string {
	data, err := os.ReadFile(filepath.Join(dir, "results.jsonl"))
	if err != nil {
		return nil
	}
	return slices.Collect(strings.Lines(string(data)))
}

func TestKilledTournamentResumes(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh", "bwrap")
	dir := t.TempDir()
	mark := "left by " + dir
	straggler := fmt.Sprintf(`straggler=exec:sh -c 'setsid sh -c "sleep 600; :" "$0" & echo n0x0' '%s'`, mark)
	tournament := func(out string) *exec.Cmd {
		return exec.Command("botcade", "tournament", "ballfight", "greedy", "random", straggler,
			"--size", "3x3", "--games", "12", "--seed", "1", "--sandbox", "--out", out)
	}

	killed := filepath.Join(dir, "killed")
	for round := range 4 {
		running := tournament(killed)
		testkit.Check(t, running.Start())
		testkit.Eventually(t, "more games are on disk", func() bool { return len(resultLines(killed)) > 4*round })
		if round == 0 {
			wantRefusalOrNothingToDo(t, tournament(killed))
		}
		kill(running)
		testkit.Eventually(t, "no bot is left", func() bool { return !testkit.Running(mark) })
	}
	run(t, tournament(killed))

	calm := filepath.Join(dir, "calm")
	run(t, tournament(calm))
	if got := resultLines(killed); len(got) != 36 || !slices.Equal(got, resultLines(calm)) {
		t.Errorf("the killed run has %d games, which differ from the calm run's", len(got))
	}
}

// wantRefusalOrNothingToDo runs a second tournament in one folder. The first may have finished by then.
func wantRefusalOrNothingToDo(t *testing.T, second *exec.Cmd) {
	t.Helper()
	output, err := second.CombinedOutput()
	want := "another botcade is using"
	if err == nil {
		want = "36 of them already played"
	}
	if !strings.Contains(string(output), want) {
		t.Errorf("a second run says %s", output)
	}
}

func TestAChildThatLeftItsGroupEndsWithTheReferee(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "sh", "setsid")
	dir := t.TempDir()
	mark := "left by " + dir
	const script = `setsid sh -c "touch gone; sleep 600; :" "$0" & until [ -e gone ]; do :; done; echo n0x0`
	escaper := fmt.Sprintf("exec:sh -c '%s' '%s'", script, mark)
	match := exec.Command("botcade", "match", "ballfight", "greedy", escaper, "--size", "2x2", "--games", "2")
	match.Dir = dir
	run(t, match)
	testkit.Eventually(t, "the child is gone", func() bool { return !testkit.Running(mark) })
}

// spy plays only if it can neither see the contest's files nor reach a port.
const spy = `import os, socket
seen = [p for p in ("hidden.bm", "in/ok.c", "out") if os.path.exists(%q + "/" + p)]
open("scratch", "w").close()
reached = socket.socket().connect_ex(("127.0.0.1", %d)) == 0
print("saw" if seen or reached else "n0x0", *seen)
`

func TestSandboxHidesNetworkAndFiles(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "bwrap", "python3", "cc")
	dir := t.TempDir()
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	contest := files.Tree{
		"hidden.bm": []byte("1 1\n1\n0 0 0\n1\n"),
		"in/ok.c":   []byte("#include <stdio.h>\nint main(void) { puts(\"n0x0\"); }"),
		"in/copy.c": []byte(`#include "ok.c"`),
		"in/path.c": fmt.Appendf(nil, `#include "%s/in/ok.c"`, dir),
		"in/spy.py": fmt.Appendf(nil, spy, dir, listener.Addr().(*net.TCPAddr).Port),
	}
	testkit.Check(t, contest.Write(dir))

	patternsByFlag := map[string][]string{
		"--sandbox":       {`"copy" cannot play`, `"path" cannot play`, `spy +1 +2 .*\) +0 `},
		"--sandbox=false": {`warning: no sandbox`, `spy +0 .*\) +[1-9] `},
	}
	for flag, patterns := range patternsByFlag {
		cmd := exec.Command("botcade", "tournament", "ballfight", "in", "--map", "hidden.bm", "--out", "out", flag)
		cmd.Dir = dir
		output := run(t, cmd)
		for _, pattern := range patterns {
			if !regexp.MustCompile(pattern).MatchString(output) {
				t.Errorf("with %s, %s\nlacks %s", flag, output, pattern)
			}
		}
		testkit.Check(t, os.RemoveAll(filepath.Join(dir, "out")))
	}
}

// A tournament runs a compiled-in bot in a worker, so the wait for its answer is relayed.
func TestPauseCostsWhatTheFoldersRulesSay(t *testing.T) {
	t.Parallel()
	for folder, rules := range map[string]int{"pacman-tournament": 1, "new": 2} {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			dir := copyOfRelease(t)
			tournament := exec.Command("botcade", "tournament", "pacman", "pauses", "--sandbox=false",
				"--map", "cross.txt", "--seed", "1", "--move-time", "1s", "--out", folder)
			tournament.Dir = dir
			run(t, tournament)

			out := filepath.Join(dir, folder)
			if plan := testkit.Must(store.ReadPlan(out)); plan.Rules != rules {
				t.Errorf("the folder has the rules %d", plan.Rules)
			}
			var record *game.Record
			testkit.Check(t, store.EachResult(out, func(result *store.Result) error {
				if result.Players[0].Name == "pauses" {
					data := testkit.Must(os.ReadFile(filepath.Join(out, result.RecordPath())))
					record = testkit.Must(game.ParseRecord(data))
				}
				return nil
			}))
			rested := slices.ContainsFunc(record.Decisions, func(d game.Decision) bool { return d.Silent })
			player := record.Players[0]
			if record.Rules != rules || rested != (rules == 2) || (rested && player.Faults != 1) || player.Score == 0 {
				t.Errorf("the game has the rules %d and the result %+v; rested is %v", record.Rules, player, rested)
			}
		})
	}
}

func TestAHungBotIsStartedOnlyOnce(t *testing.T) {
	t.Parallel()
	output := run(t, exec.Command("botcade", "match", "ataxx", "hangs", "random",
		"--games", "6", "--jobs", "2", "--move-time", "100ms"))
	if strings.Count(output, "hanging\n") != 1 || !strings.Contains(output, "5× the controller is still hung") {
		t.Error(output)
	}
}
