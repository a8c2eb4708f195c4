package ladder

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/coder/websocket"
)

const (
	// ReconnectFor is how long a client tries to get a lost connection back.
	ReconnectFor = 30 * time.Minute

	// The wait between two tries doubles from the first of these to the second.
	firstRetryWait   = 250 * time.Millisecond
	longestRetryWait = 5 * time.Second
)

var errLost = errors.New("was lost")

// refusedError is a server's own reason for turning a client away.
type refusedError string

func (e refusedError) Error() string {
	return string(e)
}

// isWorthRetrying reports whether a later try to connect may end differently.
func isWorthRetrying(err error) bool {
	refusal, refused := errors.AsType[refusedError](err)
	if !refused || strings.HasSuffix(string(refusal), serverTrouble) {
		return true
	}
	// After a break in the network, the server still holds the old connection until that misses a ping.
	return strings.HasSuffix(string(refusal), "is connected already")
}

// reconnect calls connect until that works, or the server refuses for good, or ReconnectFor has passed.
func reconnect(ctx context.Context, connect func() (*websocket.Conn, error)) (*websocket.Conn, error) {
	giveUp := time.Now().Add(ReconnectFor)
	for wait := firstRetryWait; ; wait = min(2*wait, longestRetryWait) {
		// The random part keeps a whole class from coming back in the same instant.
		select {
		case <-time.After(wait + rand.N(wait)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		socket, err := connect()
		if err == nil || !isWorthRetrying(err) {
			return socket, err
		}
		if time.Now().After(giveUp) {
			return nil, fmt.Errorf("gave up after %.0f minutes: %w", ReconnectFor.Minutes(), err)
		}
	}
}
