package pacman

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// program is a player that runs one process for the whole game.
type program struct {
	command process.Command
	running *process.Process
	// lateAnswers counts the answers to earlier turns that are still to come. They will be dropped.
	lateAnswers int
	// maybeLate is set after a turn that brought only stray text. That text may have been meant as the answer,
	// or the real answer may still come.
	maybeLate bool
}

func (p *program) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	text := view.Prompt()
	allowed := limit
	first := p.running == nil
	if first {
		running, err := process.Start(p.command)
		if err != nil {
			return protocol.CannotStart(err)
		}
		p.running = running
		text = view.Intro() + text
		allowed += referee.StartUp
	}

	start := time.Now()
	p.running.Send(text)
	d := p.readDecision(ctx, start.Add(allowed), limit)
	if !first {
		// The time of the first answer is mostly start-up, which is not charged.
		d.Took = time.Since(start)
	}
	protocol.NoteStarvation(&d, p.running, limit)
	d.Debug = p.running.Debug()
	return d
}

func (p *program) readDecision(ctx context.Context, deadline time.Time, limit time.Duration) game.Decision {
	move, stray, err := p.readMove(ctx, deadline)
	if p.maybeLate && err == nil {
		// If a second move follows, the first belonged to the turn before.
		if second, _, err := p.readMove(ctx, deadline); err == nil {
			move = second
		}
	}
	p.maybeLate = false

	switch {
	case errors.Is(err, io.EOF):
		return referee.Gone(game.Crashed, p.running.Ending()+protocol.Printed(stray))
	case stray != "":
		p.maybeLate = err != nil
		return referee.Faultf(game.Invalid,
			"printed %.80q, which is not up, down, left, right or stay; debug text belongs on standard error", stray)
	case err != nil:
		p.lateAnswers++
		return protocol.NoAnswer(limit, p.running.Unfinished())
	default:
		return game.Decision{Move: move}
	}
}

// readMove returns this turn's move, and the first line on the way that was no move.
func (p *program) readMove(ctx context.Context, deadline time.Time) (move, stray string, err error) {
	for {
		line, err := p.running.ReadLine(ctx, deadline)
		if err != nil {
			return "", stray, err
		}
		action, err := rules.ParseAction(strings.ToLower(line))
		if err != nil {
			if stray == "" {
				stray = line
			}
			continue
		}
		if p.lateAnswers == 0 {
			return action.String(), stray, nil
		}
		p.lateAnswers--
	}
}

func (p *program) Close() {
	if p.running != nil {
		p.running.Stop(protocol.ExitTime)
	}
}
