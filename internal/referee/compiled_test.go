package referee

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPanicIsAFaultWithItsStack(t *testing.T) {
	calls := 0
	p := Compiled(func(game.View) (string, string) {
		calls++
		if calls == 1 {
			panic("oops")
		}
		return "up", ""
	}, 0, &HangGuard{})
	defer p.Close()
	fault := testkit.Must(p.Decide(t.Context(), nil, time.Minute)).Fault
	if fault == nil || fault.Kind != game.Crashed {
		t.Fatalf("fault %+v", fault)
	}
	if !strings.Contains(fault.Message, "oops") || !strings.Contains(fault.Message, "compiled_test.go") {
		t.Errorf("the message lacks the cause or the stack: %s", fault.Message)
	}
	if d := testkit.Must(p.Decide(t.Context(), nil, time.Minute)); d.Move != "up" {
		t.Errorf("afterwards: %+v", d)
	}
}

func TestHungControllerIsNotAskedUntilItReturns(t *testing.T) {
	var calls atomic.Int32
	release := make(chan struct{})
	p := Compiled(func(game.View) (string, string) {
		if calls.Add(1) == 1 {
			<-release
			return "stale", ""
		}
		return "fresh", ""
	}, 0, &HangGuard{})
	defer p.Close()
	for turn := range 3 {
		fault := testkit.Must(p.Decide(t.Context(), nil, 100*time.Millisecond)).Fault
		if fault == nil || fault.Kind != game.Late {
			t.Fatalf("turn %d: fault %+v", turn, fault)
		}
		if turn == 0 && !strings.Contains(fault.Message, "compiled_test.go") {
			t.Errorf("the message lacks the stack: %s", fault.Message)
		}
	}
	close(release)
	if d := testkit.Must(p.Decide(t.Context(), nil, time.Minute)); d.Move != "fresh" || calls.Load() != 2 {
		t.Errorf("%+v after %d calls", d, calls.Load())
	}
}

func TestControllerThatEndsItsGoroutineIsGone(t *testing.T) {
	p := Compiled(func(game.View) (string, string) {
		runtime.Goexit()
		return "", ""
	}, 0, &HangGuard{})
	defer p.Close()
	if fault := testkit.Must(p.Decide(t.Context(), nil, time.Minute)).Fault; fault == nil || !fault.Gone {
		t.Errorf("fault %+v", fault)
	}
}

func TestLateCallCanBeAwaited(t *testing.T) {
	release := make(chan struct{})
	p := Compiled(func(game.View) (string, string) {
		<-release
		panic("oops")
	}, 0, &HangGuard{}).(LatePlayer)
	defer p.Close()
	if d := testkit.Must(p.Decide(t.Context(), nil, 100*time.Millisecond)); d.Fault == nil {
		t.Fatalf("it was not late: %+v", d)
	}
	if d := testkit.Must(p.AwaitLate(t.Context(), 100*time.Millisecond)); !d.Silent {
		t.Errorf("while it hangs: %+v", d)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := p.AwaitLate(stopped, time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("in a game that was stopped: %v", err)
	}
	close(release)
	d := testkit.Must(p.AwaitLate(t.Context(), time.Minute))
	if d.Silent || d.Fault == nil || !strings.Contains(d.Fault.Message, "oops") {
		t.Errorf("once it has panicked: %+v", d)
	}
}
