package ballfight

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// exitTime lets a program that has answered finish its debug text.
const exitTime = 20 * time.Millisecond

// program is a player that starts a process for each move.
type program struct {
	command process.Command
}

func (p program) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	running, err := process.Start(p.command)
	if err != nil {
		return protocol.CannotStart(err)
	}
	start := time.Now()
	running.Send(view.Prompt())
	running.CloseInput()
	reply, err := readReply(ctx, running, start.Add(limit))
	took := time.Since(start)

	d := judgeReply(running, reply, err, limit)
	protocol.NoteStarvation(&d, running, limit)
	running.Stop(exitTime)
	d.Took = took
	d.Output = reply
	d.Debug = running.Debug()
	return d
}

func (program) Close() {}

// readReply reads until something follows the move, the reply cannot be a move, or reading fails.
func readReply(ctx context.Context, running *process.Process, deadline time.Time) (string, error) {
	reply := ""
	for len(reply) < protocol.MaxReply {
		chunk, err := running.Read(ctx, deadline)
		if err != nil {
			return reply, err
		}
		reply += string(chunk)
		_, rest, err := rules.ParseMove(reply)
		if rest != "" && !errors.Is(err, rules.ErrUnfinished) {
			break
		}
	}
	return reply, nil
}

// judgeReply makes a decision of what readReply returned.
func judgeReply(running *process.Process, reply string, readErr error, limit time.Duration) game.Decision {
	move, rest, err := rules.ParseMove(reply)
	switch {
	case err == nil:
		d := game.Decision{Move: move.String()}
		if strings.TrimSpace(rest) != "" {
			d.Warning = "text after the move was ignored; debug text belongs on standard error"
		}
		return d
	case errors.Is(readErr, process.ErrLate):
		return protocol.NoAnswer(limit, reply)
	case errors.Is(readErr, io.EOF) && strings.TrimSpace(reply) == "":
		return referee.Faultf(game.Crashed, "no answer: %s", running.Ending())
	default:
		printed := strings.TrimRight(reply, "\r\n")
		return referee.Faultf(game.Invalid, "printed %.80q: %v; debug text belongs on standard error", printed, err)
	}
}
