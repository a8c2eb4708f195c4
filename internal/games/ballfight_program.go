package games

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// shooter starts its program anew for each move.
type shooter process.Command

const (
	// maxReply is far more than any move needs.
	maxReply = 4 << 10
	// shotGrace lets a program that has answered finish its debug text.
	shotGrace = 20 * time.Millisecond
)

func (s shooter) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	running, err := process.Start(process.Command(s))
	if err != nil {
		return cannotStart(err)
	}
	start := time.Now()
	running.Send(view.Prompt())
	running.CloseInput()
	reply, err := readReply(ctx, running, start.Add(limit))
	took := time.Since(start)
	d := judgeReply(running, reply, err, limit)
	noteStarvation(&d, running, limit)
	running.Stop(shotGrace)
	d.Took, d.Output, d.Debug = took, reply, running.Debug()
	return d
}

func (shooter) Close() {}

// readReply reads until something follows the move, the reply can be no move, or reading fails.
func readReply(ctx context.Context, running *process.Process, deadline time.Time) (reply string, err error) {
	for len(reply) < maxReply {
		chunk, err := running.Read(ctx, deadline)
		if err != nil {
			return reply, err
		}
		reply += string(chunk)
		if _, rest, err := ballfight.ParseMove(reply); rest != "" && !errors.Is(err, ballfight.ErrUnfinished) {
			break
		}
	}
	return reply, nil
}

func judgeReply(running *process.Process, reply string, readErr error, limit time.Duration) game.Decision {
	move, rest, err := ballfight.ParseMove(reply)
	switch {
	case err == nil && strings.TrimSpace(rest) != "":
		return game.Decision{Move: move.String(), Warning: "text after the move was ignored; debug text belongs on standard error"}
	case err == nil:
		return game.Decision{Move: move.String()}
	case errors.Is(readErr, process.ErrLate):
		return noAnswer(limit, reply)
	case errors.Is(readErr, io.EOF) && strings.TrimSpace(reply) == "":
		return referee.Faultf(game.Crashed, "no answer: %s", running.Ending())
	default:
		return referee.Faultf(game.Invalid, "printed %.80q: %v; debug text belongs on standard error", strings.TrimRight(reply, "\r\n"), err)
	}
}
