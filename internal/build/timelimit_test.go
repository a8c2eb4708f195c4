package build

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

func TestWaitingForACoreIsNotCharged(t *testing.T) {
	const second = time.Second
	tests := []struct {
		name      string
		ran       time.Duration
		wantsCore bool
		want      time.Duration
	}{
		{"starved", 0, true, 0},
		{"sharing a core with nineteen others", second / 20, true, second / 20},
		{"on four cores", 4 * second, true, second},
		{"a process has gone with its time", -second, true, 0},
		{"asleep", 0, false, second},
	}
	for _, test := range tests {
		if got := chargeFor(second, test.ran, test.wantsCore); got != test.want {
			t.Errorf("%s: charged %v, want %v", test.name, got, test.want)
		}
	}
}

func TestAStepThatNeverEndsIsToBlame(t *testing.T) {
	testkit.Need(t, "sh")
	for _, script := range []string{"sleep 1000", "while :; do :; done", "while :; do /bin/true; done"} {
		step := process.Command{Args: []string{"sh", "-c", script}, Dir: t.TempDir()}
		err := runStep(t.Context(), step, 240*time.Millisecond)
		testkit.WantError(t, err, "it took more than 240ms")
		if machine.Failed(err) {
			t.Errorf("%q was put down to the machine", script)
		}
	}
}

func TestAnInterruptedStepIsNotLate(t *testing.T) {
	testkit.Need(t, "sleep")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	step := process.Command{Args: []string{"sleep", "1000"}, Dir: t.TempDir()}
	if err := runStep(ctx, step, buildTime); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestAStepIsKnownByItsMark(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells a process's use of the processor")
	}
	mark := t.TempDir()
	spinner := exec.Command("sh", "-c", "while :; do :; done")
	spinner.Env = append(os.Environ(), stepMark+"="+mark)
	testkit.Check(t, spinner.Start())
	defer func() {
		testkit.Check(t, spinner.Process.Kill())
		testkit.WantError(t, spinner.Wait(), "killed")
	}()
	testkit.Eventually(t, "the step is seen to compute", func() bool {
		ran, wantsCore := usageOfStep(mark)
		return ran > 0 && wantsCore
	})
	if ran, wantsCore := usageOfStep(mark + "-other"); ran != 0 || wantsCore {
		t.Errorf("another step was given %v of this one's time", ran)
	}
}
