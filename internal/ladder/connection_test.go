package ladder

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/relay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// memoryConn is one end of a connection in memory. As on a network, a write does not wait for the reader.
// A real socket would keep synctest's clock from running.
type memoryConn struct {
	net.Conn
	outgoing chan []byte
}

func newMemoryConn(t *testing.T, end net.Conn) memoryConn {
	c := memoryConn{Conn: end, outgoing: make(chan []byte, 1000)}
	t.Cleanup(func() { _ = end.Close() })
	go func() {
		for {
			select {
			case data := <-c.outgoing:
				_, _ = end.Write(data)
			case <-t.Context().Done():
				return
			}
		}
	}()
	return c
}

func (c memoryConn) Write(data []byte) (int, error) {
	c.outgoing <- append([]byte(nil), data...)
	return len(data), nil
}

// memoryServer answers one request to open a WebSocket.
type memoryServer struct {
	*httptest.ResponseRecorder
	serverEnd, clientEnd net.Conn
	socket               *websocket.Conn
}

func (s *memoryServer) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return s.serverEnd, bufio.NewReadWriter(bufio.NewReader(s.serverEnd), bufio.NewWriter(s.serverEnd)), nil
}

func (s *memoryServer) RoundTrip(r *http.Request) (*http.Response, error) {
	s.socket = testkit.Must(websocket.Accept(s, r, nil))
	return &http.Response{StatusCode: s.Code, Header: s.Header(), Body: s.clientEnd}, nil
}

// connectInMemory returns the server's side of a client, which is being pinged, and the client's socket.
func connectInMemory(t *testing.T) (*connection, *websocket.Conn) {
	a, b := net.Pipe()
	server := &memoryServer{
		ResponseRecorder: httptest.NewRecorder(), serverEnd: newMemoryConn(t, a), clientEnd: newMemoryConn(t, b),
	}
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: server}}
	client, _, err := websocket.Dial(t.Context(), "ws://memory/join", options) //nolint:bodyclose // It is the socket.
	testkit.Check(t, err)
	conn := newConnection(t.Context(), server.socket)
	t.Cleanup(func() {
		hangUp(client)
		hangUp(server.socket)
	})
	go conn.keepPinging()
	go conn.readReplies()
	return conn, client
}

func askForMove(t *testing.T, conn *connection, limit time.Duration) game.Decision {
	setup := schedule.NewSeries(ataxxdef.Game, 0).Setup(0, 2)
	state := testkit.Must(ataxxdef.Game.Rules.New(setup))
	player := &remotePlayer{conn: conn, game: ataxxdef.Game}
	return testkit.Must(player.Decide(t.Context(), state.View(0, game.Time{}), limit))
}

func TestClientThatDoesNotReadWhileItThinksKeepsItsGame(t *testing.T) {
	for _, thought := range []time.Duration{29 * time.Second, 65 * time.Second, 9 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			conn, client := connectInMemory(t)
			go func() {
				var message serverMessage
				for wsjson.Read(t.Context(), client, &message) == nil {
					time.Sleep(thought)
					reply := relay.Reply{ID: message.Decide.ID, Decision: game.Decision{Move: "b6"}}
					_ = wsjson.Write(t.Context(), client, reply)
				}
			}()
			for range 3 {
				if decision := askForMove(t, conn, 10*time.Minute); decision.Move != "b6" {
					t.Errorf("after %v of thought: %+v", thought, decision.Fault)
				}
			}
			time.Sleep(time.Hour)
			if conn.isClosed() {
				t.Error("the client was dropped while it waited for a game")
			}
		})
	}
}

func TestVanishedClientIsDropped(t *testing.T) {
	tests := map[string]func(*testing.T, *connection){
		"while it waits": func(*testing.T, *connection) {},
		"while it is asked for one move after another": func(t *testing.T, conn *connection) {
			for !conn.isClosed() {
				askForMove(t, conn, time.Second)
			}
		},
	}
	for name, meanwhile := range tests {
		synctest.Test(t, func(t *testing.T) {
			conn, _ := connectInMemory(t)
			go meanwhile(t, conn)
			time.Sleep(2*pingInterval + time.Second)
			if !conn.isClosed() {
				t.Errorf("a client that vanished %s is still there", name)
			}
		})
	}
}
