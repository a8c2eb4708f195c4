package process

import (
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/botcade/botcade/internal/testkit"
)

func TestWaitingForACoreIsToldFromSleeping(t *testing.T) {
	testkit.Need(t, "taskset", "sh")
	var allowed unix.CPUSet
	if err := unix.SchedGetaffinity(0, &allowed); err != nil {
		t.Fatal(err)
	}
	core := 0
	for !allowed.IsSet(core) {
		core++
	}
	start := func(script string) *Process {
		args := []string{"taskset", "-c", strconv.Itoa(core), "sh", "-c", "echo up; " + script}
		p := testkit.Must(Start(Command{Args: args}))
		t.Cleanup(func() { p.Stop(0) })
		testkit.Must(p.ReadLine(t.Context(), time.Now().Add(time.Minute)))
		return p
	}
	const spin = "while :; do :; done"
	sleeper := start("read never")
	worker := start(spin)
	start(spin)
	testkit.Eventually(t, "the busy one has queued", func() bool { return worker.Starved(time.Second) })
	if sleeper.Starved(0) {
		t.Error("sleeping must never count")
	}
}

func TestTooManyProcessesAreEnded(t *testing.T) {
	testkit.Need(t, "sh")
	const script = "for i in $(seq 100); do sleep 600 & done; wait"
	err := Run(t.Context(), Command{Args: []string{"sh", "-c", script}}, time.Minute)
	testkit.WantError(t, err, "more than 64 processes")
}
