package ladder

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/botcade/botcade/internal/relay"
)

const (
	// pingInterval is how often a client is pinged, and also how long it has to answer.
	pingInterval = 30 * time.Second
	// maxWaitingReplies leaves room for replies that came too late. A client that sends more loses them.
	maxWaitingReplies = 32
)

// connection is the server's side of one client.
type connection struct {
	socket *websocket.Conn
	// ctx ends when the connection does, and disconnect ends both.
	ctx        context.Context
	disconnect context.CancelFunc

	name    string
	replies chan relay.Reply
	// lastRequestID numbers the decisions that were asked for, so that a late reply is not taken for the next one.
	lastRequestID int
	// owesReply is set from when a decision is asked for until a reply comes in time.
	owesReply bool
	// excusedUntil is when the client's time for thought ends, or last ended. It need not answer pings before that.
	excusedUntil atomic.Pointer[time.Time]

	// hash is what the client says of its bot's code. It may be empty.
	hash string
}

func newConnection(ctx context.Context, socket *websocket.Conn) *connection {
	ctx, disconnect := context.WithCancel(ctx)
	return &connection{
		socket:     socket,
		ctx:        ctx,
		disconnect: disconnect,
		replies:    make(chan relay.Reply, maxWaitingReplies),
	}
}

func (c *connection) isClosed() bool {
	return c.ctx.Err() != nil
}

func (c *connection) readHello() (hello, error) {
	ctx, cancel := context.WithTimeout(c.ctx, networkTimeout)
	defer cancel()
	var h hello
	err := wsjson.Read(ctx, c.socket, &h)
	// The hash is stored, so a client must not choose its length.
	c.hash = fmt.Sprintf("%.64s", h.Hash)
	return h, err
}

// send disconnects a client that cannot be written to. Whoever waits for its reply notices that.
func (c *connection) send(message serverMessage) {
	ctx, cancel := context.WithTimeout(c.ctx, networkTimeout)
	defer cancel()
	if err := wsjson.Write(ctx, c.socket, message); err != nil {
		c.disconnect()
	}
}

// readReplies returns when the connection fails, or when the client sends anything but a reply.
func (c *connection) readReplies() {
	for {
		var reply relay.Reply
		if err := wsjson.Read(c.ctx, c.socket, &reply); err != nil {
			return
		}
		select {
		case c.replies <- reply:
		default: // The queue is full, so nobody has asked for this reply.
		}
	}
}

// startThinking excuses the client from pings for as long as it may think, since a client with one thread does
// not read its socket meanwhile. One that missed its last move gets no new excuse, as it may have vanished.
func (c *connection) startThinking(limit time.Duration) {
	if !c.owesReply {
		c.excusedUntil.Store(new(time.Now().Add(limit)))
	}
	c.owesReply = true
}

// finishThinking is called when a reply has come in time.
func (c *connection) finishThinking() {
	c.owesReply = false
	c.excusedUntil.Store(new(time.Now()))
}

func (c *connection) isExcusedAt(moment time.Time) bool {
	until := c.excusedUntil.Load()
	return until != nil && !until.Before(moment)
}

// keepPinging finds out when a client has vanished without closing its connection.
func (c *connection) keepPinging() {
	for !c.isClosed() {
		sent := time.Now()
		ctx, cancel := context.WithTimeout(c.ctx, pingInterval)
		err := c.socket.Ping(ctx)
		if err != nil && !c.isExcusedAt(sent) {
			c.disconnect()
		}
		<-ctx.Done() // This waits for the rest of the interval.
		cancel()
	}
}
