package process

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"
)

// maxLine is where a line that has no end is cut.
const maxLine = 64 << 10

// ErrLate means that the program's time is up.
var ErrLate = errors.New("no answer in time")

// readOutput passes the program's output on to Read. When nobody reads, it stops, and the pipe holds the program up.
func (p *Process) readOutput() {
	defer close(p.output)
	buffer := make([]byte, 4096)
	for {
		n, err := p.pipes.stdout.Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.output <- bytes.Clone(buffer[:n]):
		case <-p.stopped:
			return
		}
	}
}

// Read returns the next piece of output. It fails with ErrLate when the time from Ask is up, with io.EOF once the
// program has ended, or with the context's error.
func (p *Process) Read(ctx context.Context) ([]byte, error) {
	for !p.stopwatch.Expired() {
		select {
		case chunk, open := <-p.output:
			return chunkOrEOF(chunk, open)
		case <-p.exited:
			return p.readAfterExit()
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-p.stopwatch.NextCheck():
		}
	}
	return nil, ErrLate
}

// readAfterExit does not wait long, because a child that has left the group may hold the pipe open for ever.
// It waits in small steps, so that the last answer is not missed even if the referee is held up in one of them.
func (p *Process) readAfterExit() ([]byte, error) {
	const steps = 10
	for range steps {
		select {
		case chunk, open := <-p.output:
			return chunkOrEOF(chunk, open)
		case <-time.After(exitDelay / steps):
		}
	}
	return nil, io.EOF
}

func chunkOrEOF(chunk []byte, open bool) ([]byte, error) {
	if !open {
		return nil, io.EOF
	}
	return chunk, nil
}

// ReadLine returns the next line that is not blank, without its spaces at either end or a byte-order mark.
// It fails as Read does.
func (p *Process) ReadLine(ctx context.Context) (string, error) {
	for {
		if err := p.waitForLine(ctx); err != nil {
			return "", err
		}
		line, rest, _ := bytes.Cut(p.unread, []byte("\n"))
		p.unread = rest
		text := strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))
		if text != "" {
			return text, nil
		}
	}
}

// waitForLine reads until the unread output holds a line. The program's last line needs no line break.
func (p *Process) waitForLine(ctx context.Context) error {
	for bytes.IndexByte(p.unread, '\n') < 0 && len(p.unread) < maxLine {
		chunk, err := p.Read(ctx)
		if errors.Is(err, io.EOF) && len(p.unread) > 0 {
			return nil
		}
		if err != nil {
			return err
		}
		p.unread = append(p.unread, chunk...)
	}
	return nil
}

// Unfinished returns the output that is still waiting for its line break.
func (p *Process) Unfinished() string {
	return string(p.unread)
}
