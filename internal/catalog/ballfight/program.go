package ballfight

import (
	"cmp"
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
	command  process.Command
	passes   passWatch
	peephole process.Peephole
}

// DebugSoFar implements referee.TalkingPlayer.
func (p *program) DebugSoFar() string { return p.peephole.Peek() }

func (p *program) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	running, err := process.Start(p.command)
	if err != nil {
		return protocol.CannotStart(err)
	}
	p.peephole.Open(running)
	running.Ask(view.Prompt(), limit)
	running.CloseInput()
	reply, readErr := readReply(ctx, running)
	took := running.Took()
	p.peephole.Shut()

	board := &view.(rules.View).Board
	d, err := judgeReply(running, board, reply, readErr, limit)
	if move, _, parseErr := rules.ParseMove(reply); parseErr == nil && p.passes.see(board, move) {
		d.Warning = cmp.Or(d.Warning, passWarning)
	}
	running.Stop(exitTime)
	d.Took = took
	d.Output = reply
	d.Debug = running.Debug()
	return d, err
}

func (*program) Close() {}

// readReply reads until something follows the move, the reply cannot be a move, or reading fails.
func readReply(ctx context.Context, running *process.Process) (string, error) {
	reply := ""
	for len(reply) < protocol.MaxReply {
		chunk, err := running.Read(ctx)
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
func judgeReply(
	running *process.Process, board *rules.Board, reply string, readErr error, limit time.Duration,
) (game.Decision, error) {
	move, rest, err := rules.ParseMove(reply)
	switch {
	case err == nil:
		return game.Decision{Move: move.String(), Warning: warningFor(board, move, rest)}, nil
	case errors.Is(readErr, process.ErrLate):
		d := protocol.NoAnswer(running, limit, reply)
		if !d.Fault.Starved && reply == "" {
			d.Fault.Message += startAdvice
		}
		return d, nil
	case errors.Is(readErr, io.EOF) && strings.TrimSpace(reply) == "":
		// The player is not gone, because the next move has a new process.
		ending, err := protocol.Ending(running)
		return referee.Faultf(game.Crashed, "no answer: %s", ending), err
	default:
		printed := strings.TrimRight(reply, "\r\n")
		return referee.Faultf(game.Invalid, "printed %.80q: %v; %s", printed, err, adviceOn(printed)), nil
	}
}
