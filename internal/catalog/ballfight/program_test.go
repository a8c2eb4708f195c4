package ballfight

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

var randomShooter = filepath.Join(testkit.Root(), "examples", "randomshooter.c")

func TestReplies(t *testing.T) {
	testkit.Need(t, "sh")
	outcomes := map[string]string{
		`printf n0x0`:                        "n0x0",
		`printf l0x0; exit 3`:                "l0x0",
		`printf r0x0; sleep 600`:             "r0x0",
		`printf n1; sleep 0.1; echo 0x1`:     "n10x1",
		`echo n0x0 because`:                  "n0x0 with a warning",
		`echo n19x19`:                        "n19x19",
		`echo " 1x5"`:                        "invalid",
		`echo j-1x3`:                         "invalid",
		`printf n0x`:                         "invalid",
		`true`:                               "crashed",
		`sleep 600; echo n0x0`:               "late",
		`read size; echo "n$size"`:           "n3x2",
		`cat >/dev/null; echo n0x1 # closed`: "n0x1",
	}
	subtests := map[string]func(*testing.T){}
	for script, want := range outcomes {
		subtests[script] = func(t *testing.T) {
			state := testkit.Must(newState(game.Setup{Options: map[string]string{"size": "3x2"}}))
			player := &program{command: process.Command{Args: []string{"sh", "-c", script}}}
			d := testkit.Must(player.Decide(t.Context(), state.View(0, game.Time{}), 2*time.Second))
			if got := outcomeOf(d); got != want {
				t.Errorf("got %s (%+v), want %s", got, d.Fault, want)
			}
		}
	}
	gametest.Together(t, subtests)
}

func outcomeOf(d game.Decision) string {
	switch {
	case d.Fault != nil:
		return string(d.Fault.Kind)
	case d.Warning != "":
		return d.Move + " with a warning"
	default:
		return d.Move
	}
}

func TestMovesOfProgramsLeaveNothingOpen(t *testing.T) {
	testkit.Need(t, "cc")
	filesAndGoroutines := func() int {
		files, _ := os.ReadDir("/proc/self/fd") // Where there is no /proc, only goroutines are counted.
		return len(files) + runtime.NumGoroutine()
	}
	series := gametest.Series(Game, 1)
	series.Options = nil
	gametest.Play(t, series, randomShooter, randomShooter)
	before := filesAndGoroutines()
	for seed := range int64(10) {
		series.Seed = seed
		if fault := gametest.FirstFault(gametest.Play(t, series, randomShooter, "greedy")); fault != "" {
			t.Fatal(fault)
		}
	}
	testkit.Eventually(t, "files and goroutines are as before", func() bool { return filesAndGoroutines() <= before })
}

// BenchmarkProgramMove sets a refereed move beside just starting the same program.
func BenchmarkProgramMove(b *testing.B) {
	command := testkit.Must(build.Resolve(b.Context(), randomShooter, process.Confinement{}, nil)).Command
	state := testkit.Must(newState(game.Setup{}))
	b.Run("started", func(b *testing.B) {
		for b.Loop() {
			_ = exec.Command(command.Args[0]).Run() // With no input, it ends with an error.
		}
	})
	b.Run("refereed", func(b *testing.B) {
		for b.Loop() {
			player := &program{command: command}
			testkit.Must(player.Decide(b.Context(), state.View(0, game.Time{}), time.Second))
		}
	})
}
