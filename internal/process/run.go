package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/machine"
)

// Run runs a tool such as a compiler to its end, under the same caps as a bot. If the tool fails, the error has the
// start of what it wrote to standard error. machine.Failed tells whether the tool's input is to blame.
func Run(ctx context.Context, c Command, limit time.Duration) error {
	p, err := Start(c)
	if err != nil {
		return err
	}
	p.Ask("", limit)
	p.CloseInput()
	failure, err := p.runToEnd(ctx, limit)
	p.Stop(0)
	if err != nil || failure == "" {
		return err
	}
	complaint := strings.TrimSpace(p.Debug())
	if complaint == "" {
		return errors.New(failure)
	}
	if p.killReason.Load() != nil {
		return errors.New(failure + "\n" + complaint)
	}
	return errors.New(complaint)
}

// runToEnd says how the tool failed, or returns "" if it succeeded.
func (p *Process) runToEnd(ctx context.Context, limit time.Duration) (failure string, err error) {
	for err == nil {
		_, err = p.Read(ctx)
	}
	switch {
	case p.Starved():
		return "", machine.Errorf("the machine is too busy to finish a build; stop its other work")
	case errors.Is(err, ErrLate):
		return fmt.Sprintf("it took more than %v", limit), nil
	case !errors.Is(err, io.EOF):
		return "", err
	case p.exitsWithin(limit) && p.cmd.ProcessState.Success():
		return "", nil
	default:
		return p.Ending()
	}
}
