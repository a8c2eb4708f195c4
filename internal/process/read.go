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

// ErrLate means that the deadline has passed.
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

// Read returns the next piece of output. It fails with ErrLate, with io.EOF once the program has ended, or with
// the context's error.
func (p *Process) Read(ctx context.Context, deadline time.Time) ([]byte, error) {
	wait := time.Until(deadline)
	if wait <= 0 {
		return nil, ErrLate
	}
	p.timer.Reset(wait)
	select {
	case chunk, open := <-p.output:
		return chunkOrEOF(chunk, open)
	case <-p.exited:
		return p.readAfterExit()
	case <-p.timer.C:
		return nil, ErrLate
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// readAfterExit waits only briefly, because a child that has left the group may hold the pipe open for ever.
func (p *Process) readAfterExit() ([]byte, error) {
	p.timer.Reset(exitDelay)
	select {
	case chunk, open := <-p.output:
		return chunkOrEOF(chunk, open)
	case <-p.timer.C:
		return nil, io.EOF
	}
}

func chunkOrEOF(chunk []byte, open bool) ([]byte, error) {
	if !open {
		return nil, io.EOF
	}
	return chunk, nil
}

// ReadLine returns the next line that is not blank, without its spaces at either end or a byte-order mark.
// It fails as Read does.
func (p *Process) ReadLine(ctx context.Context, deadline time.Time) (string, error) {
	for {
		if err := p.waitForLine(ctx, deadline); err != nil {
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
func (p *Process) waitForLine(ctx context.Context, deadline time.Time) error {
	for bytes.IndexByte(p.unread, '\n') < 0 && len(p.unread) < maxLine {
		chunk, err := p.Read(ctx, deadline)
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
