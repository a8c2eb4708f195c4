package process

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"time"
)

// maxLine is where a line without an end is cut.
const maxLine = 64 << 10

// ReadLine returns the next line that is not blank, trimmed and without a
// byte-order mark. It fails as Read does.
func (p *Process) ReadLine(ctx context.Context, deadline time.Time) (string, error) {
	for {
		line, rest, whole := bytes.Cut(p.unread, []byte{'\n'})
		if !whole && len(line) < maxLine {
			chunk, err := p.Read(ctx, deadline)
			if err == nil {
				p.unread = append(p.unread, chunk...)
				continue
			}
			if len(line) == 0 || !errors.Is(err, io.EOF) {
				return "", err
			}
		}
		p.unread = rest
		if text := strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")); text != "" {
			return text, nil
		}
	}
}

// Unfinished returns output that still waits for its line break.
func (p *Process) Unfinished() string { return string(p.unread) }
