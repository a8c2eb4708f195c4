package games

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/program"
	"github.com/botcade/botcade/internal/testkit"
)

func TestBallFightReplies(t *testing.T) {
	testkit.Need(t, "sh")
	cases := map[string]func(*testing.T){}
	for script, want := range map[string]string{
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
	} {
		cases[script] = func(t *testing.T) {
			state := testkit.Must(newBallFight(game.Setup{Options: map[string]string{"size": "3x2"}}))
			d := shooter{Args: []string{"sh", "-c", script}}.Decide(t.Context(), state.View(0, game.Time{}), 2*time.Second)
			got := d.Move
			if d.Fault != nil {
				got = string(d.Fault.Kind)
			} else if d.Warning != "" {
				got += " with a warning"
			}
			if got != want {
				t.Errorf("got %s (%+v), want %s", got, d.Fault, want)
			}
		}
	}
	together(t, cases)
}

func TestMovesOfProgramsLeaveNothingOpen(t *testing.T) {
	testkit.Need(t, "cc")
	held := func() int {
		files, _ := os.ReadDir("/proc/self/fd")
		return len(files) + runtime.NumGoroutine()
	}
	series, bot := BallFight.NewSeries(1), filepath.Join(testkit.Root(), "examples", "randomshooter.c")
	playOne(t, series, bot, bot)
	before := held()
	for series.Seed = range int64(10) {
		if fault := firstFault(playOne(t, series, bot, "greedy")); fault != "" {
			t.Fatal(fault)
		}
	}
	testkit.Eventually(t, "files and goroutines are as before", func() bool { return held() <= before })
}

// BenchmarkProgramMove sets a refereed move beside just starting the same program.
func BenchmarkProgramMove(b *testing.B) {
	command := testkit.Must(program.Resolve(b.Context(), filepath.Join(testkit.Root(), "examples", "randomshooter.c"), process.Confinement{})).Command
	state := testkit.Must(newBallFight(game.Setup{}))
	b.Run("started", func(b *testing.B) {
		for b.Loop() {
			_ = exec.Command(command.Args[0]).Run()
		}
	})
	b.Run("refereed", func(b *testing.B) {
		for b.Loop() {
			shooter(command).Decide(b.Context(), state.View(0, game.Time{}), time.Second)
		}
	})
}
