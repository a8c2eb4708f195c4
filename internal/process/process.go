// Package process runs a bot's program so that nothing it does can block or
// swamp the referee, and ends it together with its children.
package process

import (
	"context"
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

// Command is how to start a program.
type Command struct {
	Args []string
	// Dir is the working folder, and Env holds settings to add. Both may be empty.
	Dir string
	Env []string
	// Reads and Writes are the paths that it needs in a sandbox.
	Reads, Writes []string
	Confinement
}

// Process is a running program. One goroutine at a time may talk to it.
type Process struct {
	cmd     *exec.Cmd
	scratch string
	family  family
	// ours are the referee's ends of the standard input, output and error.
	ours    [3]*os.File
	input   chan string
	output  chan []byte
	debug   debugLog
	unread  []byte
	timer   *time.Timer
	exited  chan struct{}
	stopped chan struct{}
	verdict atomic.Pointer[string]

	closeInput, stop sync.Once
}

// Start starts a program. The caller must call Stop.
func Start(c Command) (*Process, error) {
	cmd, scratch, err := c.prepare()
	if err != nil {
		return nil, err
	}
	p := &Process{
		cmd:     cmd,
		scratch: scratch,
		input:   make(chan string, 64),
		output:  make(chan []byte, 4),
		timer:   time.NewTimer(time.Hour),
		exited:  make(chan struct{}),
		stopped: make(chan struct{}),
	}
	var theirs [3]*os.File
	var errs [3]error
	theirs[0], p.ours[0], errs[0] = os.Pipe()
	p.ours[1], theirs[1], errs[1] = os.Pipe()
	p.ours[2], theirs[2], errs[2] = os.Pipe()
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = theirs[0], theirs[1], theirs[2]
	if err = errors.Join(errs[:]...); err == nil {
		p.family, err = startFamily(p.cmd)
	}
	if err == nil {
		watch(p)
	}
	closeAll(theirs)
	if err != nil {
		p.tidy()
		return nil, err
	}
	p.debug.follow(p.ours[2])
	go p.feed()
	go p.listen()
	go p.reap()
	return p, nil
}

func (p *Process) tidy() {
	closeAll(p.ours)
	_ = os.RemoveAll(p.scratch)
}

func closeAll(files [3]*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

func (p *Process) feed() {
	for text := range p.input {
		// A program that has closed its input is still judged by its answers.
		_, _ = io.WriteString(p.ours[0], text)
	}
	_ = p.ours[0].Close()
}

func (p *Process) listen() {
	defer close(p.output)
	buffer := make([]byte, 4096)
	for {
		n, err := p.ours[1].Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.output <- append([]byte(nil), buffer[:n]...):
		case <-p.stopped:
			return
		}
	}
}

func (p *Process) reap() {
	_ = p.cmd.Wait() // Ending reports the status.
	p.family.release()
	unwatch(p)
	close(p.exited)
}

// Send queues text for the program. It never blocks: a program that has left
// this much unread is not listening, and the text is dropped.
func (p *Process) Send(text string) {
	select {
	case p.input <- text:
	default:
	}
}

// CloseInput ends the program's input after what is queued. Send must not follow.
func (p *Process) CloseInput() { p.closeInput.Do(func() { close(p.input) }) }

// Debug returns what the program wrote to standard error since the last call.
func (p *Process) Debug() string { return p.debug.take() }

// Stop closes the input, gives the program grace to leave, and ends it and its children.
func (p *Process) Stop(grace time.Duration) {
	p.stop.Do(func() {
		p.CloseInput()
		if !p.awaitExit(grace) {
			p.family.kill()
			<-p.exited
		}
		p.timer.Stop()
		close(p.stopped)
		p.debug.catchUp()
		p.tidy()
	})
}

func (p *Process) awaitExit(patience time.Duration) bool {
	p.timer.Reset(patience)
	select {
	case <-p.exited:
		return true
	case <-p.timer.C:
		return false
	}
}

// condemn ends a program that broke a cap, and remembers why.
func (p *Process) condemn(reason string) {
	p.verdict.CompareAndSwap(nil, &reason)
	p.family.kill()
}

// Ending says why the program's output ended.
func (p *Process) Ending() string {
	if reason := p.verdict.Load(); reason != nil {
		return *reason
	}
	if !p.awaitExit(lingering) {
		return "the program closed its standard output"
	}
	return fmt.Sprintf("the program ended (%s)", p.cmd.ProcessState)
}

// lingering is how long a pipe or a process may outlast the other.
const lingering = 50 * time.Millisecond

// ErrLate means that the deadline passed.
var ErrLate = errors.New("no answer in time")

// Read returns the next piece of output. It fails with ErrLate, with io.EOF
// once the program has gone, or with the context's error.
func (p *Process) Read(ctx context.Context, deadline time.Time) ([]byte, error) {
	wait := time.Until(deadline)
	if wait <= 0 {
		return nil, ErrLate
	}
	p.timer.Reset(wait)
	exited, timeout := p.exited, ErrLate
	for {
		select {
		case chunk, open := <-p.output:
			if !open {
				return nil, io.EOF
			}
			return chunk, nil
		case <-exited:
			// A child that left the family may hold the pipe open for ever.
			exited, timeout = nil, io.EOF
			p.timer.Reset(lingering)
		case <-p.timer.C:
			return nil, timeout
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
