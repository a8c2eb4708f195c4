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
	// Lost is called when a connection has been lost, before the client tries to get it back.
	// If it is nil, the client does not try.
	Lost func(error)
}

// Join plays until the context ends, Played says to leave, or the server refuses or stays away.
func (c *Client) Join(ctx context.Context) error {
	defer referee.Release([]*referee.Entrant{c.Entrant})

	server, token, err := c.parseAddress()
	if err != nil {
		return err
	}
	connect := func() (*websocket.Conn, error) { return c.connect(ctx, server, token) }
	// The first try is the only one, so that a mistyped address is reported at once.
	socket, err := connect()
	for err == nil {
		c.Welcomed()
		err = c.playOn(ctx, socket)
		if !errors.Is(err, errLost) {
			return err
		}
		err = fmt.Errorf("the connection to %s %w", server.Host, errLost)
		if c.Lost == nil || ctx.Err() != nil {
			return err
		}
		c.Lost(err)
		socket, err = reconnect(ctx, connect)
	}
	return fmt.Errorf("cannot join %s: %w", server, err)
}

// connect returns a socket on which the server has welcomed the client.
func (c *Client) connect(ctx context.Context, server *url.URL, token string) (*websocket.Conn, error) {
	socket, err := c.dial(ctx, server, token)
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxServerMessageBytes)
	if err := c.greet(ctx, socket); err != nil {
		hangUp(socket)
		return nil, err
	}
	return socket, nil
}

func (c *Client) greet(ctx context.Context, socket *websocket.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, networkTimeout)
	defer cancel()
	greeting := hello{Protocol: protocolVersion, Game: c.Game.Name, Name: c.Entrant.Name, Key: c.Key}
	greeting.Hash = cmp.Or(c.Entrant.Hash, c.Entrant.Spec) // A compiled-in bot has only its name.
	if err := wsjson.Write(ctx, socket, greeting); err != nil {
		return fmt.Errorf("the connection %w: %w", errLost, err)
	}
	var answer serverMessage
	if err := wsjson.Read(ctx, socket, &answer); err != nil {
		return fmt.Errorf("the connection %w: %w", errLost, err)
	}
	if !answer.Welcome {
		return refusedError("the server refuses: " + answer.Error)
	}
	return nil
}

// playOn plays on one connection, and closes it. It returns errLost if the connection ends first.
func (c *Client) playOn(ctx context.Context, socket *websocket.Conn) error {
	defer hangUp(socket)

	// A socket answers the server's pings only while it is being read, so reading must go on while the bot thinks.
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	messages := make(chan serverMessage, maxWaitingMessages)
	go func() {
		err := readMessages(ctx, socket, messages)
		stop(errors.Join(errLost, err))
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
			return refusedError("the server refuses: " + message.Error)
		case message.Result != nil:
			responder.Close()
			stay := c.Played(*message.Result)
			if !stay {
				return nil
			}
		case message.Decide != nil:
			reply, err := responder.Answer(ctx, *message.Decide)
			if ctx.Err() != nil {
				continue // The bot was interrupted. A message that is still waiting may say why.
			}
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
	if err != nil || server.Host == "" {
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
	text := strings.TrimSpace(string(reason))
	if response.StatusCode >= http.StatusInternalServerError {
		// A full server answers so, and so does a proxy while the server behind it restarts.
		return nil, errors.New(text)
	}
	return nil, refusedError(text)
}
