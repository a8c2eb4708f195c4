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
	"time"
)

// Caps on a program and its children together.
const (
	MaxMemory    = 1 << 30
	MaxProcesses = 64
)

// exitDelay is how long a process may take to end after its output has, or the other way round.
const exitDelay = 50 * time.Millisecond

// Process is a running program. One goroutine at a time may talk to it.
type Process struct {
	cmd   *exec.Cmd
	group processGroup
	pipes streams
	// scratchDir is removed when the program is stopped. It may be empty.
	scratchDir string

	input  chan string
	output chan []byte
	// unread is output that has been received, but is not yet a whole line.
	unread []byte
	debug  debugLog

	// timer is reused for every wait.
	timer *time.Timer
	// exited is closed when the program has ended, and stopped when the referee has finished with it.
	exited, stopped chan struct{}
	// killReason is set if the program was killed for breaking a cap.
	killReason atomic.Pointer[string]

	closeInputOnce, stopOnce sync.Once
}

// Start starts a program. The caller must call Stop.
func Start(c Command) (*Process, error) {
	cmd, scratchDir, err := c.prepare()
	if err != nil {
		return nil, err
	}
	p := &Process{
		cmd:        cmd,
		scratchDir: scratchDir,
		input:      make(chan string, 64),
		output:     make(chan []byte, 4),
		timer:      time.NewTimer(time.Hour),
		exited:     make(chan struct{}),
		stopped:    make(chan struct{}),
	}
	if err := p.launch(); err != nil {
		p.cleanUp()
		return nil, err
	}
	watch(p)
	p.debug.follow(p.pipes.stderr)
	go p.writeInput()
	go p.readOutput()
	go p.waitForEnd()
	return p, nil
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

func (p *Process) launch() error {
	var child streams
	var inErr, outErr, errErr error
	child.stdin, p.pipes.stdin, inErr = os.Pipe()
	p.pipes.stdout, child.stdout, outErr = os.Pipe()
	p.pipes.stderr, child.stderr, errErr = os.Pipe()
	// The program gets copies of its ends.
	defer child.close()
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return err
	}
	p.cmd.Stdin = child.stdin
	p.cmd.Stdout = child.stdout
	p.cmd.Stderr = child.stderr
	var err error
	p.group, err = startGroup(p.cmd)
	return err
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
		if !p.exitsWithin(exitTime) {
			p.group.kill()
			<-p.exited
		}
		p.timer.Stop()
		close(p.stopped)
		p.debug.catchUp()
		p.cleanUp()
	})
}

func (p *Process) exitsWithin(limit time.Duration) bool {
	p.timer.Reset(limit)
	select {
	case <-p.exited:
		return true
	case <-p.timer.C:
		return false
	}
}

// killFor kills a program that has broken a cap, and remembers why.
func (p *Process) killFor(reason string) {
	p.killReason.CompareAndSwap(nil, &reason)
	p.group.kill()
}

// Ending says why the program's output has ended.
func (p *Process) Ending() string {
	if reason := p.killReason.Load(); reason != nil {
		return *reason
	}
	if !p.exitsWithin(exitDelay) {
		return "the program closed its standard output"
	}
	return fmt.Sprintf("the program ended (%s)", p.cmd.ProcessState)
}
