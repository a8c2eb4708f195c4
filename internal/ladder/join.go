package ladder

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
)

// Client is a bot's connection to a server.
type Client struct {
	Game    *gamedef.Game
	Entrant *referee.Entrant
	// Address is HOST:PORT or a URL. A token in the URL serves if Token is empty.
	Address, Token, Key string
	// TLS may be nil, for the system's certificates.
	TLS *tls.Config
	// Welcomed is told of admission. Played is told of each result, and returns whether to stay.
	Welcomed func()
	Played   func(game.Result) bool
}

// Join plays until the context or the connection ends.
func (g *Client) Join(ctx context.Context) error {
	defer referee.Release([]*referee.Entrant{g.Entrant})
	responder := relay.Responder{Protocol: g.Game.Programs.Protocol, Entrant: g.Entrant}
	defer responder.Close()
	conn, err := g.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxPacket)
	if err := wsjson.Write(ctx, conn, hello{protocolVersion, g.Game.Name, g.Entrant.Name, g.Key}); err != nil {
		return err
	}
	// Reading goes on while the bot thinks, which answers the server's pings.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	messages := make(chan message, 64)
	go func() {
		defer close(messages)
		for ctx.Err() == nil {
			var m message
			if err := wsjson.Read(ctx, conn, &m); err != nil {
				stop(fmt.Errorf("the connection to %s was lost: %w", g.Address, err))
				return
			}
			select {
			case messages <- m:
			case <-ctx.Done():
			}
		}
	}()
	for m := range messages {
		switch {
		case m.Error != "":
			return fmt.Errorf("the server refuses: %s", m.Error)
		case m.Welcome:
			g.Welcomed()
		case m.Result != nil:
			responder.Close()
			if !g.Played(*m.Result) {
				return nil
			}
		case m.Decide != nil:
			reply, err := responder.Answer(ctx, *m.Decide)
			if err != nil {
				return fmt.Errorf("the server sent what is no position: %w", err)
			}
			_ = wsjson.Write(ctx, conn, reply) // The reader reports a lost connection.
		}
	}
	return context.Cause(ctx)
}

func (g *Client) dial(ctx context.Context) (*websocket.Conn, error) {
	if !strings.Contains(g.Address, "://") {
		g.Address = map[bool]string{false: "ws://", true: "wss://"}[g.TLS != nil] + g.Address
	}
	address, err := url.Parse(g.Address)
	if err != nil {
		return nil, fmt.Errorf("%q is no address; use HOST:PORT", g.Address)
	}
	token := cmp.Or(g.Token, address.Query().Get("token"))
	address.RawQuery = ""
	g.Address = address.String()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, address.JoinPath("join").String(), &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: &http.Transport{TLSClientConfig: g.TLS}},
		HTTPHeader: http.Header{"Authorization": {"Bearer " + token}},
	})
	if err != nil && response != nil && response.Body != nil {
		defer response.Body.Close()
		reason, _ := io.ReadAll(response.Body)
		err = errors.New(strings.TrimSpace(string(reason)))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot join %s: %w", g.Address, err)
	}
	return conn, nil
}
