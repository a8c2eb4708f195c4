// Package process runs a bot's program so that nothing it does can block or swamp the referee, and ends it together
// with its children.
package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/botcade/botcade/internal/machine"
)

// exitDelay is how long a process may take to end after its output has, or the other way round.
const exitDelay = 50 * time.Millisecond

// Process is a running program. One goroutine at a time may talk to it.
type Process struct {
	cmd         *exec.Cmd
	confinement Confinement
	group       *processGroup
	pipes       pipes
	stderr      *os.File
	// scratchDir is removed when the program is stopped. It may be empty.
	scratchDir string

	// unread is output that has been received, but is not yet a whole line.
	unread []byte
	debug  debugLog

	stopwatch machine.Stopwatch
	pause     pauseState
	// exited is closed when the program has ended.
	exited chan struct{}
	// killReason is set if the program was killed for breaking a cap.
	killReason atomic.Pointer[string]

	stopOnce sync.Once
}

// Start starts a program. The caller must call Stop. machine.Failed tells whether an error is the program's.
func Start(c Command) (*Process, error) {
	p := &Process{confinement: c.Confinement, exited: make(chan struct{})}
	sandboxReady, err := p.launch(c)
	if err != nil {
		p.cleanUp()
		return nil, explainShortage(err)
	}
	p.stopwatch.Processes = p.group.members
	watch(p)
	p.debug.follow(p.stderr)
	go p.waitForEnd()
	if c.Sandbox {
		if err := p.waitForSandbox(sandboxReady); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func explainShortage(err error) error {
	switch {
	case errors.Is(err, syscall.EMFILE):
		return machine.Errorf("cannot start a program: too many files are open; raise `ulimit -n`, or lower --jobs")
	case errors.Is(err, syscall.EAGAIN):
		return machine.Errorf("cannot start a program: too many processes are running; " +
			"raise `ulimit -u`, or lower --jobs")
	default:
		return err
	}
}

// closeQuietly ignores errors: a pipe may be closed already, or never have been opened.
func closeQuietly(pipes ...*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close()
	}
}

// launch starts the command. For a sandbox, it returns the pipe on which that says when it is ready.
func (p *Process) launch(c Command) (sandboxReady *os.File, err error) {
	p.cmd, p.scratchDir, err = c.prepare()
	if err != nil {
		return nil, err
	}
	// The program gets copies of its ends of the pipes.
	stdin, stdout, err := p.pipes.open()
	defer closeQuietly(stdin, stdout)
	if err != nil {
		return nil, err
	}
	var stderr *os.File
	p.stderr, stderr, err = os.Pipe()
	if err != nil {
		return nil, err
	}
	defer closeQuietly(stderr)
	p.cmd.Stdin = stdin
	p.cmd.Stdout = stdout
	p.cmd.Stderr = stderr
	if c.Sandbox {
		return p.launchSandbox()
	}
	p.group, err = startGroup(p.cmd, c.Confinement)
	return nil, err
}

func (p *Process) cleanUp() {
	p.pipes.close()
	closeQuietly(p.stderr)
	// What cannot be removed stays in the system's temporary folder, and harms no game.
	_ = os.RemoveAll(p.scratchDir)
}

func (p *Process) waitForEnd() {
	_ = p.cmd.Wait() // Ending reports the exit status.
	p.group.killChildren()
	unwatch(p)
	close(p.exited)
}

// Ask lets the program run, sends it some text, and starts the time that it has for its answer.
// The caller then reads the answer, and calls Pause.
func (p *Process) Ask(text string, limit time.Duration) {
	p.resume()
	p.stopwatch.Start(limit)
	p.Send(text)
}

// Took returns the time that is charged to the program since Ask. Call it as soon as the answer is in.
func (p *Process) Took() time.Duration {
	return p.stopwatch.Stop()
}

// Starved reports whether the last ErrLate came of a machine that is too busy to give the program its time.
func (p *Process) Starved() bool {
	return p.stopwatch.Starved()
}

// Send queues text for the program. It never blocks: if the program has left a great deal unread, it is not
// listening, and the text is dropped.
func (p *Process) Send(text string) {
	p.pipes.send(text)
}

// CloseInput ends the program's input after what is queued.
func (p *Process) CloseInput() {
	p.pipes.closeInput()
}

// Debug returns what the program has written to standard error since the last call.
func (p *Process) Debug() string {
	return p.debug.take()
}

// Stop closes the program's input, gives it some time to end by itself, and then kills it and its children.
func (p *Process) Stop(exitTime time.Duration) {
	p.stopOnce.Do(func() {
		p.CloseInput()
		p.endPauses(exitTime > 0)
		if !p.exitsWithin(exitTime) {
			p.group.kill()
			<-p.exited
		}
		p.debug.catchUp()
		p.cleanUp()
	})
}

func (p *Process) exitsWithin(limit time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// killFor kills a program that has broken a cap, and remembers why.
func (p *Process) killFor(reason string) {
	p.killReason.CompareAndSwap(nil, &reason)
	p.group.kill()
}

// Ending says why the program's output has ended. The error is set if that was the machine's doing.
func (p *Process) Ending() (string, error) {
	if reason := p.killReason.Load(); reason != nil {
		return *reason, nil
	}
	if !p.exitsWithin(exitDelay) {
		return "the program closed its standard output", nil
	}
	if wasKilled(p.cmd.ProcessState) && machine.KilledForMemory() {
		return "", machine.Errorf("the machine ran out of memory, and killed a program; lower --jobs or --memory")
	}
	if crash := crashesByStatus[p.cmd.ProcessState.ExitCode()]; crash != "" {
		return fmt.Sprintf("the program ended (%s, most likely %s)", p.cmd.ProcessState, crash), nil
	}
	return fmt.Sprintf("the program ended (%s)", p.cmd.ProcessState), nil
}

// crashesByStatus has the exit statuses by which a sandbox or a shell passes on SIGABRT, SIGFPE and SIGSEGV.
var crashesByStatus = map[int]string{
	134: "an uncaught exception or a failed check",
	136: "a division by zero",
	139: "a bad index or pointer",
}

// wasKilled reports whether a program was ended by SIGKILL. A sandbox passes that on as an exit status.
func wasKilled(state *os.ProcessState) bool {
	const killedInSandbox = 128 + 9
	status, known := state.Sys().(syscall.WaitStatus)
	killed := known && status.Signaled() && status.Signal() == syscall.SIGKILL
	return killed || state.ExitCode() == killedInSandbox
}
