package ladder

import (
	"context"
	"crypto/tls"
	"fmt"
	"image/png"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

const testToken = "word"

// smallMaps keep the games short.
var smallMaps = map[string][]string{"pacman": {"maps/test.txt"}, "ballfight": {"maps/pocket.bm"}}

// startServer serves every game on the loopback interface, until stop is called or the test ends.
func startServer(t *testing.T, dir string, maxClients int, tlsConfig *tls.Config) (address string, stop func()) {
	t.Helper()
	server := &Server{
		Dir:        dir,
		Token:      testToken,
		MaxClients: maxClients,
		Jobs:       64,
		Pause:      20 * time.Millisecond,
		Skin:       testkit.Must(assets.DefaultSkin()),
	}
	for _, g := range catalog.All() {
		series := schedule.NewSeries(g, 0)
		series.Limits.MoveTime = time.Minute // A busy machine must not make anyone late.
		testkit.Must(series.LoadMaps(smallMaps[g.Name]))
		server.Series = append(server.Series, series)
	}
	listener := server.Limit(testkit.Must(net.Listen("tcp", "127.0.0.1:0")))
	if tlsConfig != nil {
		listener = tls.NewListener(listener, tlsConfig)
	}

	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- server.Serve(ctx, listener) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return listener.Addr().String(), stop
}

// newClient returns a client that plays at random, and leaves after one game.
func newClient(address string, g *gamedef.Game, name string) *Client {
	return &Client{
		Game:     g,
		Entrant:  testkit.Must(entry.Resolve(context.Background(), g, name, "random", entry.Config{})),
		Address:  address,
		Token:    testToken,
		Key:      name,
		Welcomed: func() {},
		Played:   func(game.Result) bool { return false },
	}
}

// joinByHand joins BallFight's ladder, and leaves the rest of the conversation to the test.
func joinByHand(t *testing.T, address, name string) *websocket.Conn {
	t.Helper()
	var client Client
	socket := testkit.Must(client.dial(t.Context(), &url.URL{Scheme: "ws", Host: address}, testToken))
	greeting := hello{Protocol: protocolVersion, Game: "ballfight", Name: name, Key: name}
	if err := wsjson.Write(t.Context(), socket, greeting); err != nil {
		t.Error(err)
	}
	return socket
}

func get(t *testing.T, address, path string) string {
	t.Helper()
	response, err := http.Get("http://" + address + path)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return string(testkit.Must(io.ReadAll(response.Body)))
}

// playUntilServerStops calls afterFirstGame once.
func playUntilServerStops(t *testing.T, address, name string, afterFirstGame func()) {
	client := newClient(address, ballfightdef.Game, name)
	afterFirstGame = sync.OnceFunc(afterFirstGame)
	client.Played = func(game.Result) bool {
		afterFirstGame()
		return true
	}
	testkit.WantError(t, client.Join(t.Context()), "was lost")
}

// misbehave waits for its turn, and then sends a bad message again and again.
func misbehave(t *testing.T, address, name string, badMessage []byte) {
	socket := joinByHand(t, address, name)
	defer hangUp(socket)
	var message serverMessage
	for message.Decide == nil {
		if err := wsjson.Read(t.Context(), socket, &message); err != nil {
			t.Errorf("%s got no turn: %v", name, err)
			return
		}
	}
	for range 100 {
		if err := socket.Write(t.Context(), websocket.MessageText, badMessage); err != nil {
			return // The server has hung up, as it should.
		}
	}
}

func TestHundredClientsSomeOfThemBad(t *testing.T) {
	const clients = 100
	badMessages := [][]byte{[]byte("garbage"), make([]byte, 2*maxClientMessageBytes), []byte(`{"id":-1}`), nil}
	dir := t.TempDir()
	address, stop := startServer(t, dir, 256, nil)

	var running sync.WaitGroup
	var served atomic.Int32
	countServed := func() { served.Add(1) }
	for i := range clients {
		isBad := i%5 == 0
		running.Go(func() {
			if isBad {
				misbehave(t, address, fmt.Sprint("bad", i), badMessages[i%len(badMessages)])
				countServed()
			} else {
				playUntilServerStops(t, address, fmt.Sprint("good", i), countServed)
			}
		})
	}
	testkit.Eventually(t, "everyone has played", func() bool { return served.Load() == clients })
	stop()
	running.Wait()

	folder := filepath.Join(dir, "ballfight")
	results := testkit.Must(store.ReadResults(folder))
	if len(results) < 40 {
		t.Errorf("%d games are too few for 80 good clients", len(results))
	}
	for _, result := range results {
		record := testkit.Must(os.ReadFile(filepath.Join(folder, result.RecordPath())))
		if _, err := replay.Open(ballfightdef.Game, record); err != nil {
			t.Error(err)
		}
		for _, player := range result.Players {
			if strings.HasPrefix(player.Name, "good") && player.Faults > 0 {
				t.Errorf("a good client has a fault in %+v", result)
			}
		}
	}
}

func TestEachGameOverTLSAndAcrossARestart(t *testing.T) {
	// This server is only a source of a certificate, and of a client that trusts it.
	certified := httptest.NewTLSServer(nil)
	defer certified.Close()
	clientTLS := certified.Client().Transport.(*http.Transport).TLSClientConfig

	dir := t.TempDir()
	address, stop := startServer(t, dir, 8, certified.TLS)
	var group errgroup.Group
	for _, g := range catalog.All() {
		for _, name := range []string{"first", "<b>"} {
			client := newClient(address, g, name)
			client.TLS = clientTLS
			group.Go(func() error { return client.Join(t.Context()) })
		}
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	stop()

	address, _ = startServer(t, dir, 8, nil)
	page := get(t, address, "/?token="+testToken)
	rows := strings.Count(page, `data-key="&lt;b&gt;"`)
	if strings.Contains(page, "; 0 games played") || rows != len(catalog.All()) {
		t.Errorf("after a restart the page is %s", page)
	}
	sameNameOtherKey := newClient(address, ataxxdef.Game, "First")
	testkit.WantError(t, sameNameOtherKey.Join(t.Context()), "belongs to someone else")
}

func TestClientsAndThePageNeedTheToken(t *testing.T) {
	address, _ := startServer(t, t.TempDir(), 2, nil)
	client := newClient(address, ataxxdef.Game, "a")
	client.Token = "wrong"
	testkit.WantError(t, client.Join(t.Context()), "needs its token")

	if page := get(t, address, "/"); !strings.Contains(page, "needs its token") {
		t.Errorf("without the token the page is %s", page)
	}
}

func TestFullServerRefusesAClient(t *testing.T) {
	address, _ := startServer(t, t.TempDir(), 2, nil)
	defer hangUp(joinByHand(t, address, "a"))
	defer hangUp(joinByHand(t, address, "b"))
	testkit.WantError(t, newClient(address, ataxxdef.Game, "c").Join(t.Context()), "the server is full")
}

func TestPageHasAPictureOfALiveGame(t *testing.T) {
	address, _ := startServer(t, t.TempDir(), 2, nil)
	// These two never answer, so their game stays live.
	defer hangUp(joinByHand(t, address, "a"))
	defer hangUp(joinByHand(t, address, "b"))

	gameID := regexp.MustCompile(`data-id="(\w+)"`)
	var match []string
	testkit.Eventually(t, "their game shows", func() bool {
		match = gameID.FindStringSubmatch(get(t, address, "/standings?token="+testToken))
		return match != nil
	})
	file := get(t, address, "/live/"+match[1]+"?token="+testToken)
	picture := testkit.Must(png.Decode(strings.NewReader(file)))
	if size := picture.Bounds().Size(); size != replay.Size {
		t.Errorf("the picture's size is %v, want %v", size, replay.Size)
	}
}
