package games

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// leaveGrace is how long a program may tidy up after its input has ended.
const leaveGrace = 100 * time.Millisecond

// pacmanProgram is one process for one game.
type pacmanProgram struct {
	command process.Command
	running *process.Process
	// owed counts answers to earlier turns that are still to come, and to be dropped.
	owed int
	// unsure is set after a turn that brought only stray text. That may have
	// been its answer, or the answer may yet come.
	unsure bool
}

func (p *pacmanProgram) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	text, allowed, first := view.Prompt(), limit, p.running == nil
	if first {
		var err error
		if p.running, err = process.Start(p.command); err != nil {
			return cannotStart(err)
		}
		text, allowed = view.Intro()+text, limit+referee.StartUp
	}
	start := time.Now()
	p.running.Send(text)
	d := p.answer(ctx, start.Add(allowed), limit)
	if !first {
		d.Took = time.Since(start)
	}
	noteStarvation(&d, p.running, limit)
	d.Debug = p.running.Debug()
	return d
}

func (p *pacmanProgram) answer(ctx context.Context, deadline time.Time, limit time.Duration) game.Decision {
	move, stray, err := p.readMove(ctx, deadline)
	if p.unsure && err == nil {
		if later, _, err := p.readMove(ctx, deadline); err == nil {
			move = later
		}
	}
	p.unsure = false
	switch {
	case errors.Is(err, io.EOF):
		return referee.Gone(game.Crashed, p.running.Ending()+printed(stray))
	case stray != "":
		p.unsure = err != nil
		return referee.Faultf(game.Invalid, "printed %.80q, which is not up, down, left, right or stay; debug text belongs on standard error", stray)
	case err != nil:
		p.owed++
		return noAnswer(limit, p.running.Unfinished())
	}
	return game.Decision{Move: move}
}

// readMove returns this turn's action, and the first line that was no action.
func (p *pacmanProgram) readMove(ctx context.Context, deadline time.Time) (move, stray string, err error) {
	for {
		line, err := p.running.ReadLine(ctx, deadline)
		if err != nil {
			return "", stray, err
		}
		action, err := pacman.ParseAction(strings.ToLower(line))
		switch {
		case err != nil && stray == "":
			stray = line
		case err != nil:
		case p.owed > 0:
			p.owed--
		default:
			return action.String(), stray, nil
		}
	}
}

func (p *pacmanProgram) Close() {
	if p.running != nil {
		p.running.Stop(leaveGrace)
	}
}
