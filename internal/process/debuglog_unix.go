//go:build unix

package process

import (
	"errors"
	"os"
	"syscall"
)

func (d *debugLog) follow(pipe *os.File) {
	d.pipe = pipe
	conn, err := pipe.SyscallConn()
	if err != nil {
		return
	}
	go func() {
		var err error
		for open := true; open; {
			open = conn.Read(func(fd uintptr) bool {
				err = d.drain(fd)
				return !errors.Is(err, syscall.EAGAIN)
			}) == nil && err == nil
		}
	}()
}

// catchUp reads what is in the pipe now, so that text written before an answer stays with that answer.
func (d *debugLog) catchUp() {
	if conn, err := d.pipe.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { _ = d.drain(fd) })
	}
}

// drain reads at most one pipeful, so an endless writer cannot hold the lock.
func (d *debugLog) drain(fd uintptr) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for range 8 {
		n, err := syscall.Read(int(fd), d.buffer[:])
		switch {
		case errors.Is(err, syscall.EINTR):
		case err != nil:
			return err
		case n == 0:
			return os.ErrClosed
		default:
			d.keep(d.buffer[:n])
		}
	}
	return nil
}
