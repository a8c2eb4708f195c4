// Package process runs a bot's program so that nothing it does can block or swamp the referee, and ends it together
// with its children.
package process

import (
	"errors"
	"fmt"
	"io"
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
	pipes       streams
	// scratchDir is removed when the program is stopped. It may be empty.
	scratchDir string

	input  chan string
	output chan []byte
	// unread is output that has been received, but is not yet a whole line.
	unread []byte
	debug  debugLog

	stopwatch machine.Stopwatch
	pause     pauseState
	// exited is closed when the program has ended, and stopped when the referee has finished with it.
	exited, stopped chan struct{}
	// killReason is set if the program was killed for breaking a cap.
	killReason atomic.Pointer[string]

	closeInputOnce, stopOnce sync.Once
}

// Start starts a program. The caller must call Stop. machine.Failed tells whether an error is the program's.
func Start(c Command) (*Process, error) {
	p := &Process{
		confinement: c.Confinement,
		input:       make(chan string, 64),
		output:      make(chan []byte, 4),
		exited:      make(chan struct{}),
		stopped:     make(chan struct{}),
	}
	sandboxReady, err := p.launch(c)
	if err != nil {
		p.cleanUp()
		return nil, explainShortage(err)
	}
	p.stopwatch.Processes = p.group.members
	watch(p)
	p.debug.follow(p.pipes.stderr)
	go p.writeInput()
	go p.readOutput()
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

// streams are one side's ends of the pipes for standard input, output and error.
type streams struct {
	stdin, stdout, stderr *os.File
}

// close ignores errors: an end may be closed already, or never have been opened.
func (s streams) close() {
	_ = s.stdin.Close()
	_ = s.stdout.Close()
	_ = s.stderr.Close()
}

// launch starts the command. For a sandbox, it returns the pipe on which that says when it is ready.
func (p *Process) launch(c Command) (sandboxReady *os.File, err error) {
	p.cmd, p.scratchDir, err = c.prepare()
	if err != nil {
		return nil, err
	}
	var child streams
	var inErr, outErr, errErr error
	child.stdin, p.pipes.stdin, inErr = os.Pipe()
	p.pipes.stdout, child.stdout, outErr = os.Pipe()
	p.pipes.stderr, child.stderr, errErr = os.Pipe()
	// The program gets copies of its ends.
	defer child.close()
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return nil, err
	}
	p.cmd.Stdin = child.stdin
	p.cmd.Stdout = child.stdout
	p.cmd.Stderr = child.stderr
	if c.Sandbox {
		return p.launchSandbox()
	}
	p.group, err = startGroup(p.cmd, c.Confinement)
	return nil, err
}

func (p *Process) cleanUp() {
	p.pipes.close()
	// What cannot be removed stays in the system's temporary folder, and harms no game.
	_ = os.RemoveAll(p.scratchDir)
}

func (p *Process) writeInput() {
	// Errors are ignored, because a program that has closed its input is still judged by its answers.
	for text := range p.input {
		_, _ = io.WriteString(p.pipes.stdin, text)
	}
	_ = p.pipes.stdin.Close()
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

// Elapsed returns the time that is charged to the program since Ask. Call it as soon as the answer is in.
func (p *Process) Elapsed() time.Duration {
	return p.stopwatch.Stop()
}

// Starved reports whether the last ErrLate came of a machine that is too busy to give the program its time.
func (p *Process) Starved() bool {
	return p.stopwatch.Starved()
}

// Send queues text for the program. It never blocks: a program that has left the whole queue unread is not
// listening, and the text is dropped.
func (p *Process) Send(text string) {
	select {
	case p.input <- text:
	default:
	}
}

// CloseInput ends the program's input after what is queued. Send must not be called afterwards.
func (p *Process) CloseInput() {
	p.closeInputOnce.Do(func() { close(p.input) })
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
		close(p.stopped)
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
	return fmt.Sprintf("the program ended (%s)", p.cmd.ProcessState), nil
}

// wasKilled reports whether a program was ended by a signal. A sandbox passes SIGKILL on as an exit status.
func wasKilled(state *os.ProcessState) bool {
	const bySignal, sandboxKilled = -1, 128 + 9
	return state.ExitCode() == bySignal || state.ExitCode() == sandboxKilled
}
