package ladder

import (
	"time"

	"github.com/coder/websocket"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/protocol"
)

// A client starts with a hello. After that the server sends serverMessages, and the client answers each one
// that asks for a decision with a relay.Reply. All of them are JSON.

const (
	protocolVersion = 1

	maxClientMessageBytes = 64 << 10
	// maxServerMessageBytes is larger, because the first message of a game holds its map.
	maxServerMessageBytes = 1 << 20

	// networkTimeout is how long either side waits for anything but a move.
	networkTimeout = 10 * time.Second

	// serverTrouble is the error for a hello that failed through no fault of the client, which may try again.
	serverTrouble = "it has trouble of its own, which is not your fault; try again, or tell your teacher"
)

// hello is a client's first message.
type hello struct {
	Protocol int    `json:"protocol"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	// Key proves that the name is this client's.
	Key string `json:"key"`
	// Hash identifies the bot's code, so that a change starts a new version. It may be left out.
	Hash string `json:"hash,omitempty"`
}

// serverMessage has exactly one of its fields set.
type serverMessage struct {
	Welcome bool             `json:"welcome,omitempty"`
	Error   string           `json:"error,omitempty"`
	Decide  *protocol.Packet `json:"decide,omitempty"`
	Result  *game.Result     `json:"result,omitempty"`
}

// hangUp closes a socket without waiting for the other side.
func hangUp(socket *websocket.Conn) {
	_ = socket.CloseNow() // It fails if the socket is closed already, which is just as good.
}
