package ladder

import (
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

// maxWaitingMessages is how many of the server's messages may arrive while the bot thinks.
const maxWaitingMessages = 64

// Client lets a bot on this machine play on a server's ladder.
type Client struct {
	Game    *gamedef.Game
	Entrant *referee.Entrant
	// Address is HOST:PORT or a URL.
	Address string
	// Token lets the client in. If it is empty, the one in the URL is used.
	Token string
	// Key proves that the entrant's name belongs to this client.
	Key string
	// TLS is nil unless the client trusts other certificates than the system's.
	TLS *tls.Config

	// Welcomed is called when the server has let the client in.
	Welcomed func()
	// Played is called with each game's result.
	Played func(game.Result) (stay bool)
}

// Join plays until the context or the connection ends, or Played says to leave.
func (c *Client) Join(ctx context.Context) error {
	defer referee.Release([]*referee.Entrant{c.Entrant})

	server, token, err := c.parseAddress()
	if err != nil {
		return err
	}
	socket, err := c.dial(ctx, server, token)
	if err != nil {
		return fmt.Errorf("cannot join %s: %w", server, err)
	}
	defer hangUp(socket)
	socket.SetReadLimit(maxServerMessageBytes)

	greeting := hello{Protocol: protocolVersion, Game: c.Game.Name, Name: c.Entrant.Name, Key: c.Key}
	if err := wsjson.Write(ctx, socket, greeting); err != nil {
		return err
	}

	// A socket answers the server's pings only while it is being read, so reading must go on while the bot thinks.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	messages := make(chan serverMessage, maxWaitingMessages)
	go func() {
		err := readMessages(ctx, socket, messages)
		stop(fmt.Errorf("the connection to %s was lost: %w", server, err))
		close(messages)
	}()
	return c.handleMessages(ctx, socket, messages)
}

// readMessages passes messages on until it fails, and returns why.
func readMessages(ctx context.Context, socket *websocket.Conn, messages chan<- serverMessage) error {
	for {
		var message serverMessage
		if err := wsjson.Read(ctx, socket, &message); err != nil {
			return err
		}
		select {
		case messages <- message:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Client) handleMessages(ctx context.Context, socket *websocket.Conn, messages <-chan serverMessage) error {
	responder := relay.Responder{Protocol: c.Game.Programs.Protocol, Entrant: c.Entrant}
	defer responder.Close()
	for message := range messages {
		switch {
		case message.Error != "":
			return fmt.Errorf("the server refuses: %s", message.Error)
		case message.Welcome:
			c.Welcomed()
		case message.Result != nil:
			responder.Close()
			stay := c.Played(*message.Result)
			if !stay {
				return nil
			}
		case message.Decide != nil:
			reply, err := responder.Answer(ctx, *message.Decide)
			if err != nil {
				return fmt.Errorf("the server sent what is no position: %w", err)
			}
			// If this fails then so does the reader, which reports it after any messages that are still waiting.
			_ = wsjson.Write(ctx, socket, reply)
		}
	}
	return context.Cause(ctx)
}

// parseAddress takes the token out of the URL, so that no error message shows it.
func (c *Client) parseAddress() (server *url.URL, token string, err error) {
	address := c.Address
	if !strings.Contains(address, "://") {
		scheme := "ws://"
		if c.TLS != nil {
			scheme = "wss://"
		}
		address = scheme + address
	}
	server, err = url.Parse(address)
	if err != nil {
		return nil, "", fmt.Errorf("%q is no address; use HOST:PORT", address)
	}
	token = c.Token
	if token == "" {
		token = server.Query().Get("token")
	}
	server.RawQuery = ""
	return server, token, nil
}

func (c *Client) dial(ctx context.Context, server *url.URL, token string) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, networkTimeout)
	defer cancel()
	options := &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: &http.Transport{TLSClientConfig: c.TLS}},
		HTTPHeader: http.Header{"Authorization": {"Bearer " + token}},
	}
	socket, response, err := websocket.Dial(ctx, server.JoinPath("join").String(), options)
	if err == nil {
		return socket, nil
	}
	if response == nil || response.Body == nil {
		return nil, err
	}

	// A server that refuses a client says why in its response.
	defer response.Body.Close()
	reason, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	return nil, errors.New(strings.TrimSpace(string(reason)))
}
