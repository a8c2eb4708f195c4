package ladder

import (
	"context"
	"fmt"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
	"github.com/botcade/botcade/internal/schedule"
)

// remotePlayer is a client in its seat for one game.
type remotePlayer struct {
	conn *connection
	game *gamedef.Game
	// silence is how long the ladder's rules wait for a late answer.
	silence time.Duration
	// started is set once it has been asked for its first decision.
	started   bool
	stopwatch machine.Stopwatch
}

func remoteEntrant(conn *connection, series schedule.Series) *referee.Entrant {
	entrant := &referee.Entrant{Name: conn.name, Spec: "remote"}
	entrant.Open = func() referee.Player {
		return &remotePlayer{conn: conn, game: series.Game, silence: series.Rules().MaxSilence()}
	}
	return entrant
}

// Decide measures the time on the server, because a client could claim to have taken none.
func (p *remotePlayer) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	first := !p.started
	p.started = true
	var startUp time.Duration
	if first {
		startUp = referee.StartUp
	}

	packet := relay.NewPacket(p.game.Programs.Protocol, view, first, limit)
	p.conn.lastRequestID++
	packet.ID = p.conn.lastRequestID
	packet.Silence = p.silence

	p.conn.startThinking(limit + startUp)
	p.stopwatch.Start(limit + startUp)
	p.conn.send(serverMessage{Decide: &packet})
	decision, answered := p.waitForReply(ctx)
	if answered {
		p.conn.finishThinking()
	}
	decision.Took = max(0, p.stopwatch.Elapsed()-startUp)
	return decision, nil
}

// AwaitLate implements referee.LatePlayer. It sends nothing: the reply to the last request ends the pause.
func (p *remotePlayer) AwaitLate(ctx context.Context, limit time.Duration) (game.Decision, error) {
	if !p.conn.owesReply {
		return game.Decision{}, nil
	}
	p.stopwatch.Start(limit)
	reply, answered := p.waitForReply(ctx)
	ending := game.Decision{Took: p.stopwatch.Elapsed(), Debug: reply.Debug}
	// A client that reports its bot's lateness tells of the fault that is counted already.
	if reply.Fault != nil && reply.Fault.Gone {
		ending.Fault = reply.Fault
	} else {
		ending.Silent = !answered
	}
	return ending, ctx.Err()
}

// waitForReply returns the reply to the last request, or else the fault for which there is none.
func (p *remotePlayer) waitForReply(ctx context.Context) (d game.Decision, answered bool) {
	for !p.stopwatch.Expired() {
		select {
		case reply := <-p.conn.replies:
			// A silent reply says only that the client has given up on its bot.
			if reply.ID == p.conn.lastRequestID && !reply.Silent {
				return decisionOf(reply), true
			}
		case <-p.stopwatch.NextCheck():
		case <-p.conn.ctx.Done():
			return referee.Gone(game.Crashed, "the connection was lost"), false
		case <-ctx.Done():
			return game.Decision{}, false
		}
	}
	return referee.Faultf(game.Late, "no answer reached the server in time"), false
}

// decisionOf marks a fault as the client's own report, since the server cannot check it.
func decisionOf(reply relay.Reply) game.Decision {
	decision := game.Decision{Move: reply.Move, Debug: reply.Debug}
	if reply.Fault != nil {
		decision.Fault = &game.Fault{
			Kind:    game.Crashed,
			Message: fmt.Sprintf("its own machine reports: %.200s", reply.Fault.Message),
			Gone:    reply.Fault.Gone,
		}
	}
	return decision
}

// Close leaves the connection open for the client's next game.
func (*remotePlayer) Close() {}
