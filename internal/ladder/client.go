package ladder

import (
	"context"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
)

const (
	protocolVersion = 1
	maxMessage      = 64 << 10
	// maxPacket is what a client accepts: the first packet of a game holds a map.
	maxPacket = 1 << 20
	patience  = 10 * time.Second
)

// hello is a client's first message.
type hello struct {
	Protocol int    `json:"protocol"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	Key      string `json:"key"`
}

// message is what the server sends. One field is set.
type message struct {
	Welcome bool             `json:"welcome,omitempty"`
	Error   string           `json:"error,omitempty"`
	Decide  *protocol.Packet `json:"decide,omitempty"`
	Result  *game.Result     `json:"result,omitempty"`
}

// client is one connection. Its context ends with it.
type client struct {
	ctx     context.Context
	drop    context.CancelFunc
	conn    *websocket.Conn
	name    string
	replies chan relay.Reply
	asked   int
	// rested is when it may play again; the zero time while it plays. The ladder's lock guards it.
	rested time.Time
}

func (c *client) send(m message) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	if wsjson.Write(ctx, c.conn, m) != nil {
		c.drop()
	}
}

// listen returns when the connection fails or sends what is no reply.
func (c *client) listen() {
	defer c.drop()
	go func() {
		for c.ctx.Err() == nil {
			ctx, cancel := context.WithTimeout(c.ctx, 3*patience)
			if c.conn.Ping(ctx) != nil {
				c.drop()
			}
			<-ctx.Done()
			cancel()
		}
	}()
	for {
		var reply relay.Reply
		if wsjson.Read(c.ctx, c.conn, &reply) != nil {
			return
		}
		select {
		case c.replies <- reply:
		default: // Nobody asked for so many.
		}
	}
}

// remote is a client in one game. The server times it, whatever the client says it took.
type remote struct {
	*client
	game  *gamedef.Game
	begun bool
}

func (r *remote) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	packet, grace := relay.NewPacket(r.game.Programs.Protocol, view, !r.begun, limit), time.Duration(0)
	if !r.begun {
		r.begun, grace = true, referee.StartUp
	}
	r.asked++
	packet.ID = r.asked
	start := time.Now()
	r.send(message{Decide: &packet})
	d := r.await(ctx, limit+grace)
	d.Took = max(0, time.Since(start)-grace)
	return d
}

func (r *remote) await(ctx context.Context, limit time.Duration) game.Decision {
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	for {
		select {
		case reply := <-r.replies:
			if reply.ID != r.asked {
				continue
			}
			d := game.Decision{Move: reply.Move, Debug: reply.Debug}
			if f := reply.Fault; f != nil {
				d.Fault = &game.Fault{Kind: game.Crashed, Message: fmt.Sprintf("its own machine reports: %.200s", f.Message), Gone: f.Gone}
			}
			return d
		case <-timeout.C:
			return referee.Faultf(game.Late, "no answer reached the server in time")
		case <-r.ctx.Done():
			return referee.Gone(game.Crashed, "the connection was lost")
		case <-ctx.Done():
			return game.Decision{}
		}
	}
}

func (*remote) Close() {}
