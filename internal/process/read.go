package process

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
)

// maxLine is where a line that has no end is cut.
const maxLine = 64 << 10

// ErrLate means that the program's time is up.
var ErrLate = errors.New("no answer in time")

// Read returns the next piece of output, which is valid until the next call. It fails with ErrLate when the time
// from Ask is up, with io.EOF once the program has ended, or with the context's error.
func (p *Process) Read(ctx context.Context) ([]byte, error) {
	for !p.stopwatch.Expired() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if p.hasExited() {
			return p.readAfterExit()
		}
		chunk, err := p.pipes.read(p.stopwatch.UntilCheck())
		if len(chunk) > 0 || err != nil {
			return chunk, err
		}
	}
	return nil, ErrLate
}

// readAfterExit does not wait for the pipe to end, because a child that has left the group may hold it for ever.
func (p *Process) readAfterExit() ([]byte, error) {
	chunk, err := p.pipes.read(exitDelay)
	if len(chunk) == 0 && err == nil {
		return nil, io.EOF
	}
	return chunk, err
}

func (p *Process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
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
