package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// window is the real program under Xvfb, driven by real key presses.
type window struct {
	t       *testing.T
	dir     string
	env     []string
	program *exec.Cmd
}

func openWindow(t *testing.T, args ...string) *window {
	t.Helper()
	testkit.Need(t, "Xvfb", "xdotool")
	// Without -noreset the server starts afresh when xdotool leaves, and drops a program that is just connecting.
	server := exec.Command("Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "960x640x24")
	number := testkit.Must(server.StdoutPipe())
	testkit.Check(t, server.Start())
	t.Cleanup(func() {
		// If it were killed, it would leave its lock file behind.
		testkit.Check(t, server.Process.Signal(os.Interrupt))
		testkit.Check(t, server.Wait())
	})
	display := strings.TrimSpace(testkit.Must(bufio.NewReader(number).ReadString('\n')))

	w := &window{t: t, dir: t.TempDir(), program: exec.Command("botcade", args...)}
	w.env = append(os.Environ(), "DISPLAY=:"+display, "XDG_CONFIG_HOME="+w.dir)
	log := testkit.Must(os.Create(filepath.Join(w.dir, "log")))
	w.program.Env = w.env
	w.program.Dir = w.dir
	w.program.Stdout = log
	w.program.Stderr = log
	testkit.Check(t, w.program.Start())
	t.Cleanup(func() {
		kill(w.program)
		testkit.Check(t, log.Close())
		t.Log(w.output())
	})
	// A screenshot proves that the window is up and takes keys.
	testkit.Eventually(t, "F12 saves a screenshot", func() bool {
		w.do("mousemove", "2", "300", "key", "F12", "sleep", "0.2")
		return len(testkit.Must(filepath.Glob(filepath.Join(w.dir, "*.png")))) > 0
	})
	return w
}

func (w *window) do(args ...string) {
	w.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = w.env
	run(w.t, cmd)
}

func (w *window) keys(keys ...string) {
	w.do(append([]string{"key", "--delay", "300"}, keys...)...)
}

func (w *window) output() string {
	return string(testkit.Must(os.ReadFile(filepath.Join(w.dir, "log"))))
}

// record waits for the game's end, and returns it from the folder "games".
func (w *window) record() *game.Record {
	w.t.Helper()
	var record *game.Record
	testkit.Eventually(w.t, "the game is recorded", func() bool {
		files := recordsIn(filepath.Join(w.dir, "games"))
		if len(files) == 0 {
			return false
		}
		// The file may be only half written.
		var err error
		record, err = game.ParseRecord(testkit.Must(os.ReadFile(files[0])))
		return err == nil
	})
	return record
}

func TestPacmanInARealWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "4", "0", "-2021", `maps\sprout.txt`, "imgs/", "--record", "games")
	w.keys("Return", "Right", "a", "equal", "equal", "equal", "equal")
	moves := map[string]bool{}
	for _, d := range w.record().Decisions {
		if d.Seat == 0 {
			moves[d.Move] = true
		}
	}
	if !moves["right"] || !moves["left"] || moves["up"] {
		t.Errorf("the person's moves were %v", moves)
	}
	if !strings.Contains(w.output(), "Final scores (pacman, seed -2021)") {
		t.Error("the scores were not printed")
	}
	if strings.Contains(w.output(), "ALSA") {
		t.Error("having no sound device must not be complained of")
	}
	w.keys("Escape")
	if err := w.program.Wait(); err != nil {
		t.Error(err)
	}
}

func TestBallFightInARealWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(t, "play", "ballfight", "--size", "2x1", "--types", "1", "--record", "games")
	w.keys("Return", "Right", "Return")
	if p := w.record().Players[0]; p.Score != 4 || p.Spec != "human" {
		t.Errorf("the person's result is %+v", p)
	}
}

func TestAtaxxInARealWindow(t *testing.T) {
	t.Parallel()
	opening := filepath.Join(t.TempDir(), "one move.fen")
	if err := os.WriteFile(opening, []byte("x1o4/7/7/7/7/7/7"), 0o644); err != nil {
		t.Fatal(err)
	}
	w := openWindow(t, "play", "ataxx", "human", "champion", "--map", opening, "--record", "games")
	w.do("mousemove", "140", "50", "sleep", "0.3", "click", "1")
	if record := w.record(); record.Decisions[0].Move != "b7" || record.Players[0].Rank != 1 {
		t.Errorf("the game was %+v", record.Decisions)
	}
}
