//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/machine/procfs"
	"github.com/botcade/botcade/internal/testkit"
)

// oneMoveOpening is won by the move b1.
const oneMoveOpening = "7/7/7/7/7/7/x1o4\n"

// shellEngine returns an Ataxx engine that runs some commands as it starts, and others before it plays b1.
func shellEngine(atStart, atMove string) []byte {
	return fmt.Appendf(nil, `#!/bin/sh
%s
while read -r line; do case $line in
	uai) echo uaiok;;
	isready) echo readyok;;
	go*) %s
		echo bestmove b1;;
esac; done
`, atStart, atMove)
}

// contestFolder has the opening in one.fen, and some engines in the folder "entries".
func contestFolder(t *testing.T, engines files.Tree) string {
	t.Helper()
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "one.fen"), []byte(oneMoveOpening), 0o644))
	for name, text := range engines {
		testkit.Check(t, files.Create(filepath.Join(dir, "entries", name), text, 0o755))
	}
	return dir
}

func commandIn(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	return cmd
}

func wantNoFaults(t *testing.T, results []string) {
	t.Helper()
	for _, line := range results {
		if strings.Count(line, `"faults":0`) != 2 {
			t.Errorf("a game has faults: %s", line)
		}
	}
}

func TestSuspendingTheRefereeCostsNoBotItsGame(t *testing.T) {
	t.Parallel()
	// The engine suspends its referee, and itself, for twice the move time.
	const suspend = `(sleep 2; kill -s CONT $PPID $$) & kill -s STOP $PPID $$`
	dir := contestFolder(t, files.Tree{"punctual": shellEngine("", suspend)})
	output := run(t, commandIn(dir, "botcade", "match", "ataxx", "entries/punctual", "random",
		"--map", "one.fen", "--clock", "1s", "--json"))
	wantNoFaults(t, []string{output})
}

func TestTooFewFileDescriptorsStoreNothingFalse(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "bwrap")
	dir := contestFolder(t, files.Tree{"a": shellEngine("", ""), "b": shellEngine("", ""), "c": shellEngine("", "")})
	const tournament = "botcade tournament ataxx entries --map one.fen --seed 1 --jobs 2 --sandbox --out out"
	stops := 0
	for limit := 10; limit <= 34; limit += 3 {
		limited := commandIn(dir, "sh", "-c", fmt.Sprintf("ulimit -n %d; exec %s", limit, tournament))
		output, err := limited.CombinedOutput()
		if err != nil {
			stops++
		}
		if err != nil && !regexp.MustCompile(`[Tt]oo many (open )?files`).Match(output) {
			t.Errorf("with %d descriptors it says: %s", limit, output)
		}
		wantNoFaults(t, resultLines(filepath.Join(dir, "out")))
	}
	run(t, commandIn(dir, "sh", "-c", tournament))
	results := resultLines(filepath.Join(dir, "out"))
	wantNoFaults(t, results)
	if stops == 0 || len(results) != 6 {
		t.Errorf("it stopped %d times, and has %d of the 6 results", stops, len(results))
	}
	if _, err := os.Stat(filepath.Join(dir, "out", "superseded.jsonl")); err == nil {
		t.Error("finished games were dropped")
	}
}

func TestIdleEnginesAreFew(t *testing.T) {
	t.Parallel()
	alive := t.TempDir()
	// Each engine has a file for as long as it lives, and counts them all at each move.
	engine := shellEngine(
		fmt.Sprintf(`touch %[1]s/$$.json; trap 'rm %[1]s/$$.json' EXIT`, alive),
		fmt.Sprintf(`ls %[1]s/*.json | wc -l >>%[1]s/counts`, alive))
	engines := files.Tree{}
	for i := range 12 {
		engines[fmt.Sprint("engine", i)] = engine
	}
	dir := contestFolder(t, engines)
	run(t, commandIn(dir, "botcade", "tournament", "ataxx", "entries", "--map", "one.fen",
		"--jobs", "1", "--sandbox=false", "--out", "out"))
	// Two play, and two may wait. A few more files may be left by engines that were slow to tidy up.
	for count := range strings.FieldsSeq(string(testkit.Must(os.ReadFile(filepath.Join(alive, "counts"))))) {
		if testkit.Must(strconv.Atoi(count)) > 8 {
			t.Fatalf("%s engines were alive at once", count)
		}
	}
}

func TestBusyChildrenCostNoRivalItsGame(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "bwrap", "setsid")
	const busyChildren = `for i in 1 2 3 4 5 6; do setsid sh -c 'while :; do :; done' & done`
	dir := contestFolder(t, files.Tree{"busy": shellEngine(busyChildren, ""), "calm": shellEngine("", "sleep 600")})
	tournament := commandIn(dir, "botcade", "tournament", "ataxx", "entries", "--map", "one.fen", "--out", "out")
	testkit.Check(t, tournament.Start())
	defer kill(tournament)

	// In the second game the calm engine thinks for ever, and the busy one waits for its turn.
	testkit.Eventually(t, "the first game is over", func() bool {
		return len(resultLines(filepath.Join(dir, "out"))) == 1
	})
	descendants := descendantsOf(tournament.Process.Pid)
	if len(descendants) < 7 {
		t.Fatalf("there are only the processes %v", descendants)
	}
	testkit.Eventually(t, "none of them runs for a while", func() bool {
		before := machine.UsageOf(descendants)
		time.Sleep(200 * time.Millisecond)
		after := machine.UsageOf(descendants)
		return !after.Runnable && after.Ran == before.Ran
	})
}

func descendantsOf(pid int) []int {
	var all []int
	for _, child := range procfs.Children(pid) {
		all = append(all, child)
		all = append(all, descendantsOf(child)...)
	}
	return all
}

// firstRecord returns a game of the tournament in a folder.
func firstRecord(t *testing.T, out string) (file string, record *game.Record) {
	t.Helper()
	file = recordsIn(filepath.Join(out, "records"))[0]
	return file, testkit.Must(game.ParseRecord(testkit.Must(os.ReadFile(file))))
}

func TestABotsSeedTellsNothingOfTheGames(t *testing.T) {
	t.Parallel()
	tournament := func(out string, flags ...string) string {
		args := []string{"tournament", "pacman", "random", "--map", "maps/test.txt", "--move-time", "1m", "--out", out}
		return run(t, exec.Command("botcade", append(args, flags...)...))
	}
	// toldSeed is the last number on the second line of a program's input.
	toldSeed := func(file string) string {
		input := run(t, exec.Command("botcade", "replay", file, "--input", "1"))
		return strings.Fields(input)[6]
	}

	drawn := t.TempDir()
	tournament(drawn)
	file, record := firstRecord(t, drawn)
	seed := fmt.Sprint(record.Setup.Seed)
	botSeed := fmt.Sprint(*record.Setup.BotSeed)
	if toldSeed(file) != fmt.Sprint(game.SeatSeed(*record.Setup.BotSeed, 0)) || seed == botSeed {
		t.Errorf("with the seeds %s and %s, the bot is told %s", seed, botSeed, toldSeed(file))
	}
	for _, flags := range [][]string{nil, {"--seed", seed}} {
		if output := tournament(drawn, flags...); !strings.Contains(output, "1 of them already played") {
			t.Errorf("resuming with %v: %s", flags, output)
		}
	}

	shard := t.TempDir()
	tournament(shard, "--seed", seed, "--bot-seed", botSeed, "--shard", "1/2")
	if got, want := resultLines(shard)[0], resultLines(drawn)[0]; got != want {
		t.Errorf("a shard with both seeds has %s, want %s", got, want)
	}

	typed := t.TempDir()
	output := tournament(typed, "--seed", "7")
	file, _ = firstRecord(t, typed)
	if toldSeed(file) != fmt.Sprint(game.SeatSeed(7, 0)) || !strings.Contains(output, "a bot can work this seed out") {
		t.Errorf("with --seed alone, the bot is told %s, and the teacher: %s", toldSeed(file), output)
	}
}
