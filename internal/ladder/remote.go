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
)

// remotePlayer is a client in its seat for one game.
type remotePlayer struct {
	conn *connection
	game *gamedef.Game
	// started is set once it has been asked for its first decision.
	started   bool
	stopwatch machine.Stopwatch
}

func remoteEntrant(conn *connection, g *gamedef.Game) *referee.Entrant {
	entrant := &referee.Entrant{Name: conn.name, Spec: "remote"}
	entrant.Open = func() referee.Player {
		return &remotePlayer{conn: conn, game: g}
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

	p.conn.startThinking(limit + startUp)
	p.stopwatch.Start(limit + startUp)
	p.conn.send(serverMessage{Decide: &packet})
	decision := p.waitForReply(ctx, packet.ID)
	decision.Took = max(0, p.stopwatch.Elapsed()-startUp)
	return decision, nil
}

func (p *remotePlayer) waitForReply(ctx context.Context, id int) game.Decision {
	for !p.stopwatch.Expired() {
		select {
		case reply := <-p.conn.replies:
			if reply.ID == id {
				p.conn.finishThinking()
				return decisionOf(reply)
			}
		case <-p.stopwatch.NextCheck():
		case <-p.conn.ctx.Done():
			return referee.Gone(game.Crashed, "the connection was lost")
		case <-ctx.Done():
			return game.Decision{}
		}
	}
	return referee.Faultf(game.Late, "no answer reached the server in time")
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
