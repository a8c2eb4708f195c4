package ladder

import (
	"context"
	"errors"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// keptListener lets one server after another listen on the same port, so that no other program can take it.
type keptListener struct {
	*net.TCPListener
}

func (l keptListener) Close() error {
	return l.SetDeadline(time.Now())
}

// serveBallFight serves until stop is called. The listener stays open.
func serveBallFight(t *testing.T, listener *net.TCPListener, dir, token string) (stop func()) {
	series := schedule.NewSeries(ballfightdef.Game, 0)
	series.Limits.MoveTime = time.Minute
	testkit.Must(series.LoadMaps(smallMaps["ballfight"]))
	server := &Server{
		Series: []schedule.Series{series}, Dir: dir, Token: token, MaxClients: 4, Jobs: 4,
		Pause: 20 * time.Millisecond, Skin: testkit.Must(assets.DefaultSkin()),
	}
	testkit.Check(t, listener.SetDeadline(time.Time{}))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- server.Serve(ctx, keptListener{listener}) }()
	return func() {
		cancel()
		testkit.Check(t, <-done)
	}
}

func TestClientsComeBackAfterARestart(t *testing.T) {
	t.Parallel()
	listener := testkit.Must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer listener.Close()
	address := listener.Addr().String()
	dir := t.TempDir()
	stop := serveBallFight(t, listener, dir, testToken)

	var before, after atomic.Int32
	ended := make(chan error)
	for _, name := range []string{"student-a", "student-b"} {
		client := newClient(address, ballfightdef.Game, name)
		games := &before
		client.Played = func(game.Result) bool {
			games.Add(1)
			return true
		}
		client.Lost = func(err error) {
			games = &after
			if want := "the connection to " + address + " was lost"; err.Error() != want {
				t.Errorf("got %q, want %q", err, want)
			}
		}
		go func() { ended <- client.Join(t.Context()) }()
	}
	testkit.Eventually(t, "they have played", func() bool { return before.Load() > 0 })
	stop()
	stop = serveBallFight(t, listener, dir, testToken)
	testkit.Eventually(t, "they have played again", func() bool { return after.Load() > 0 })
	stop()

	defer serveBallFight(t, listener, dir, "another word")()
	testkit.WantError(t, <-ended, "needs its token")
	testkit.WantError(t, <-ended, "needs its token")
}

func TestWhichRefusalsAreWorthAnotherTry(t *testing.T) {
	address, _ := startServer(t, t.TempDir(), 2, nil)
	connect := func(client *Client) (*websocket.Conn, error) {
		return client.connect(t.Context(), &url.URL{Scheme: "ws", Host: address}, testToken)
	}
	client := newClient(address, ballfightdef.Game, "a")
	defer hangUp(testkit.Must(connect(client)))

	refusedWith := func(text string) error {
		var err error
		// A refused client holds its place for a moment longer, so the server may be full at first.
		testkit.Eventually(t, "the server says "+text, func() bool {
			_, err = connect(client)
			return err != nil && strings.Contains(err.Error(), text)
		})
		return err
	}
	if err := refusedWith("connected already"); !isWorthRetrying(err) {
		t.Errorf("the client gives up at %q", err)
	}
	client.Key = "another"
	if err := refusedWith("someone else"); isWorthRetrying(err) {
		t.Errorf("the client goes on after %q", err)
	}
}

func TestReconnectingEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		tries := 0
		_, err := reconnect(t.Context(), func() (*websocket.Conn, error) {
			tries++
			return nil, errors.New("nobody is there")
		})
		testkit.WantError(t, err, "gave up after 30 minutes: nobody is there")
		if took := time.Since(start); took < ReconnectFor || tries < 180 || tries > 370 {
			t.Errorf("%d tries in %v", tries, took)
		}
	})
}
