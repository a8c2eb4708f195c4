//go:build unix

package process

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// readsInPipeful is how many reads empty a full pipe.
const readsInPipeful = 8

// follow reads the pipe on another goroutine until it is closed. It reads only while it holds the lock, so that
// catchUp can read the same pipe without mixing up the order of the text.
func (d *debugLog) follow(pipe *os.File) {
	d.pipe = pipe
	conn, err := pipe.SyscallConn()
	if err != nil {
		return
	}
	go func() {
		var readErr, waitErr error
		for readErr == nil && waitErr == nil {
			// If the function returns false, Read waits for more text, and then calls it again.
			waitErr = conn.Read(func(fd uintptr) bool {
				readErr = d.readPipe(fd)
				return !errors.Is(readErr, syscall.EAGAIN)
			})
		}
	}()
}

// catchUp reads what is in the pipe now, so that text written before an answer stays with that answer.
// Every error here means only that there is nothing more to read.
func (d *debugLog) catchUp() {
	conn, err := d.pipe.SyscallConn()
	if err != nil {
		return
	}
	_ = conn.Control(func(fd uintptr) { _ = d.readPipe(fd) })
}

// readPipe reads at most one pipeful, so that an endless writer cannot keep the lock for ever.
// It fails with syscall.EAGAIN once the pipe is empty.
func (d *debugLog) readPipe(fd uintptr) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	for range readsInPipeful {
		n, err := syscall.Read(int(fd), d.buffer[:])
		if errors.Is(err, syscall.EINTR) {
			continue
		}
		if err != nil {
			return err
		}
		if n == 0 {
			return io.EOF
		}
		d.keep(d.buffer[:n])
	}
	return nil
}
