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
	protocol.Program
	running *process.Process
	// lateAnswers counts the answers to earlier turns that are still to come. They will be dropped.
	lateAnswers int
	// maybeLate is set after a turn that brought only stray text. That text may have been meant as the answer,
	// or the real answer may still come.
	maybeLate bool
	// faults counts its faults, since after too many the rules never ask it again.
	faults int
}

func (p *program) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	text := view.Prompt()
	first := p.running == nil
	if first {
		running, err := process.Start(p.Command)
		if err != nil {
			return protocol.CannotStart(err)
		}
		p.running = running
		text = view.Intro() + text
		limit += p.StartTime
	}

	p.running.Ask(text, limit)
	d, err := p.readDecision(ctx, limit)
	// The time of the first answer is mostly start-up, which is not charged.
	if !first {
		d.Took = p.running.Took()
	} else if d.Fault != nil && d.Fault.Kind == game.Late && !d.Fault.Starved {
		d.Fault.Message += protocol.StartTimeHint
	}
	if d.Fault != nil {
		p.faults++
	}
	if !p.isStillAsked(d) {
		p.running.Pause()
	}
	d.Debug = p.running.Debug()
	return d, err
}

// AwaitLate implements referee.LatePlayer.
func (p *program) AwaitLate(ctx context.Context, limit time.Duration) (game.Decision, error) {
	if p.lateAnswers == 0 {
		return game.Decision{}, nil
	}
	p.running.Ask("", limit)
	d, err := p.readLateAnswer(ctx)
	d.Took = p.running.Took()
	if d.Fault != nil {
		p.faults++
	}
	p.running.Pause()
	d.Debug = p.running.Debug()
	return d, err
}

// readLateAnswer takes any line for the end of the silence, since a wrong answer is all that some programs will say.
func (p *program) readLateAnswer(ctx context.Context) (game.Decision, error) {
	line, err := p.running.ReadLine(ctx)
	switch {
	case errors.Is(err, io.EOF):
		return protocol.Ended(p.running, "", "")
	case p.running.Starved():
		return referee.Starved(), nil
	case errors.Is(err, process.ErrLate):
		return game.Decision{Silent: true}, nil
	case err != nil:
		return game.Decision{}, err
	}
	p.lateAnswers--
	if !isMove(line) {
		p.maybeLate = true
		return strayFault(line), nil
	}
	return game.Decision{}, nil
}

// isStillAsked reports whether an answer is overdue, and the game will go on to wait for it.
func (p *program) isStillAsked(d game.Decision) bool {
	isOut := d.Fault != nil && (d.Fault.Gone || p.faults >= rules.MaxFaults)
	return !isOut && (p.lateAnswers > 0 || p.maybeLate)
}

func (p *program) readDecision(ctx context.Context, limit time.Duration) (game.Decision, error) {
	move, stray, err := p.readMove(ctx)
	if p.maybeLate && err == nil {
		// If a second move follows, the first belonged to the turn before.
		if second, _, err := p.readMove(ctx); err == nil {
			move = second
		}
	}
	// After a turn without a word, the doubt about the turn before is still there.
	p.maybeLate = p.maybeLate && errors.Is(err, process.ErrLate)

	switch {
	case errors.Is(err, io.EOF):
		return protocol.Ended(p.running, "", protocol.Printed(stray))
	case stray != "":
		p.maybeLate = err != nil
		return strayFault(stray), nil
	case errors.Is(err, process.ErrLate):
		p.lateAnswers++
		return protocol.NoAnswer(p.running, limit, p.running.Unfinished()), nil
	default:
		return game.Decision{Move: move}, err
	}
}

// readMove returns this turn's move, and the first line on the way that was no move.
func (p *program) readMove(ctx context.Context) (move, stray string, err error) {
	for {
		line, err := p.running.ReadLine(ctx)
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

func strayFault(line string) game.Decision {
	const message = "printed %.80q, which is not up, down, left, right or stay; %s"
	return referee.Faultf(game.Invalid, message, line, adviceOn(line))
}

func (p *program) Close() {
	if p.running != nil {
		p.running.Stop(protocol.ExitTime)
	}
}
