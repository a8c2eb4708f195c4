//go:build unix

package process

import (
	"errors"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/botcade/botcade/internal/machine"
)

// maxUnsent is how much input may wait. A program that has left this much unread is not listening.
const maxUnsent = 4 << 20

// pipes are the referee's ends of a program's standard input and output. They use the system's calls directly:
// passing each move from one goroutine to another would take longer than a quick engine takes to play it.
type pipes struct {
	// stdin is nil once it is closed.
	stdin, stdout *os.File
	// unsent is the input for which the pipe has had no room yet.
	unsent []byte
	// inputEnds is set once the input is to be closed after that.
	inputEnds bool
	buffer    [4096]byte
}

// open makes the pipes, and returns the program's ends. With an error, either of those may be nil.
func (p *pipes) open() (stdin, stdout *os.File, err error) {
	stdin, p.stdin, err = plainPipe()
	if err != nil {
		return nil, nil, err
	}
	p.stdout, stdout, err = plainPipe()
	if err != nil {
		return stdin, nil, err
	}
	return stdin, stdout, unix.SetNonblock(int(p.stdin.Fd()), true)
}

// plainPipe is like os.Pipe, except that Go's scheduler is not woken by what goes through it.
func plainPipe() (reader, writer *os.File, err error) {
	// The lock keeps a program that starts just now from inheriting the pipe.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	ends := make([]int, 2)
	if err := unix.Pipe(ends); err != nil {
		return nil, nil, os.NewSyscallError("pipe", err)
	}
	unix.CloseOnExec(ends[0])
	unix.CloseOnExec(ends[1])
	return os.NewFile(uintptr(ends[0]), "pipe"), os.NewFile(uintptr(ends[1]), "pipe"), nil
}

// send never blocks. What does not fit now is written while read waits.
func (p *pipes) send(text string) {
	if len(p.unsent) < maxUnsent && !p.inputEnds {
		p.unsent = append(p.unsent, text...)
	}
	p.flush()
}

func (p *pipes) closeInput() {
	p.inputEnds = true
	p.flush()
}

func (p *pipes) flush() {
	if len(p.unsent) > 0 {
		n, err := unix.Write(int(p.stdin.Fd()), p.unsent)
		if err != nil && !isTryAgain(err) {
			// A program that has closed its input is still judged by its answers.
			n = len(p.unsent)
		}
		p.unsent = append(p.unsent[:0], p.unsent[max(0, n):]...)
	}
	if p.inputEnds && len(p.unsent) == 0 && p.stdin != nil {
		closeQuietly(p.stdin)
		p.stdin = nil
	}
}

func isTryAgain(err error) bool {
	return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR)
}

// read waits a while for output, and may return none. What it returns is valid until the next call.
func (p *pipes) read(wait time.Duration) ([]byte, error) {
	waitFor := []unix.PollFd{{Fd: int32(p.stdout.Fd()), Events: unix.POLLIN}}
	if len(p.unsent) > 0 {
		waitFor = append(waitFor, unix.PollFd{Fd: int32(p.stdin.Fd()), Events: unix.POLLOUT})
	}
	milliseconds := (max(0, wait) + time.Millisecond - 1) / time.Millisecond
	_, err := unix.Poll(waitFor, int(milliseconds))
	if isTryAgain(err) {
		// A signal has cut the wait short. Output that is there must still be found.
		return p.read(0)
	}
	if err != nil {
		return nil, machine.Errorf("cannot wait for a program: %w", err)
	}
	p.flush()
	if waitFor[0].Revents == 0 {
		return nil, nil
	}
	n, err := p.stdout.Read(p.buffer[:])
	return p.buffer[:n], err
}

func (p *pipes) close() {
	closeQuietly(p.stdin, p.stdout)
	p.stdin = nil
	p.unsent = nil
	p.inputEnds = true
}
