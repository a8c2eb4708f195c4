package machine

import (
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// waitOut returns how long it takes until the time is up. It runs on synctest's pretend clock.
func waitOut(watch *Stopwatch) time.Duration {
	start := time.Now()
	for !watch.Expired() {
		<-watch.NextCheck()
	}
	return time.Since(start)
}

func TestTimeIsUpAtTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var watch Stopwatch
		for _, limit := range []time.Duration{time.Millisecond, time.Second, 3 * time.Minute} {
			watch.Start(limit)
			if took := waitOut(&watch); took != limit || watch.Elapsed() != limit || watch.Starved() {
				t.Errorf("a limit of %v is up after %v", limit, took)
			}
		}
	})
}

func TestSuspensionIsNotCharged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var watch Stopwatch
		watch.Start(time.Second)
		time.Sleep(time.Hour) // Nobody looks at the stopwatch while botcade is suspended.
		if left := waitOut(&watch); left != time.Second {
			t.Errorf("%v is left afterwards, want the whole second", left)
		}
	})
}

func TestALateRefereeLooksOnceMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var watch Stopwatch
		watch.Start(10 * time.Millisecond)
		time.Sleep(100 * time.Millisecond)
		if left := waitOut(&watch); left != smallDelay {
			t.Errorf("it looks for %v, want %v", left, smallDelay)
		}
	})
}

func TestSleepIsChargedAfterAChildHasEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// This process is runnable whenever it reads its own usage, as a bot is just after its answer.
		watch := Stopwatch{Processes: func() []int { return []int{os.Getpid()} }}
		watch.Start(time.Minute)
		for watch.Elapsed() < 2*time.Second && !watch.Expired() {
			<-watch.NextCheck()
		}
		// The earlier usage included a child that has since ended.
		watch.usage = Usage{Ran: time.Hour, ranEver: time.Hour, waited: time.Hour}
		if took := watch.Stop(); took < 2*time.Second {
			t.Errorf("two seconds of sleep are charged as %v", took)
		}
	})
}

func TestWhoseFailure(t *testing.T) {
	isMachines := map[error]bool{
		fmt.Errorf("cannot go on: %w", Errorf("no compiler")):      true,
		&fs.PathError{Op: "write", Path: "a", Err: syscall.ENOSPC}: true,
		&fs.PathError{Op: "exec", Path: "a", Err: syscall.ENOEXEC}: false,
		fmt.Errorf("a bot printed %q", "no space left on device"):  false,
	}
	for err, want := range isMachines {
		if Failed(err) != want {
			t.Errorf("%v: want %v", err, want)
		}
	}
}
