package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// Run runs a tool such as a compiler to its end, under the same caps as a bot. If the tool fails, the error is the
// start of what it wrote to standard error.
func Run(ctx context.Context, c Command, limit time.Duration) error {
	p, err := Start(c)
	if err != nil {
		return err
	}
	p.CloseInput()
	err = p.runToEnd(ctx, limit)
	p.Stop(0)
	complaint := strings.TrimSpace(p.Debug())
	if err != nil && complaint != "" {
		return errors.New(complaint)
	}
	return err
}

func (p *Process) runToEnd(ctx context.Context, limit time.Duration) error {
	deadline := time.Now().Add(limit)
	var err error
	for err == nil {
		_, err = p.Read(ctx, deadline)
	}
	switch {
	case errors.Is(err, ErrLate):
		return fmt.Errorf("it took more than %v", limit)
	case !errors.Is(err, io.EOF):
		return err
	case p.exitsWithin(time.Second) && p.cmd.ProcessState.Success():
		return nil
	default:
		return errors.New(p.Ending())
	}
}
