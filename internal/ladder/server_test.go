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

// start serves on loopback until the returned function is called.
func start(t *testing.T, dir string, maxClients int, secure *tls.Config) (address string, stop func()) {
	t.Helper()
	skin, _, err := assets.Skin("")
	s := &Server{Dir: dir, Token: "word", MaxClients: maxClients, Jobs: 64, Pause: 20 * time.Millisecond, Skin: testkit.Must(skin, err)}
	for _, g := range catalog.All() {
		series := schedule.NewSeries(g, 0)
		series.Limits.MoveTime = time.Minute
		testkit.Must(series.LoadMaps(map[string][]string{"pacman": {"maps/test.txt"}, "ballfight": {"maps/pocket.bm"}}[g.Name]))
		s.Series = append(s.Series, series)
	}
	listener := s.Limit(testkit.Must(net.Listen("tcp", "127.0.0.1:0")))
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- s.Serve(ctx, listener) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return listener.Addr().String(), stop
}

// guest leaves after one game.
func guest(address string, g *gamedef.Game, name string) *Client {
	entrant := testkit.Must(entry.Resolve(context.Background(), g, name, "random", entry.Config{}))
	return &Client{Game: g, Entrant: entrant, Address: address, Token: "word", Key: name, Welcomed: func() {}, Played: func(game.Result) bool { return false }}
}

func dial(ctx context.Context, address, name string) *websocket.Conn {
	conn := testkit.Must(guest(address, ballfightdef.Game, name).dial(ctx))
	_ = wsjson.Write(ctx, conn, hello{protocolVersion, "ballfight", name, name})
	return conn
}

func awaitTurn(ctx context.Context, conn *websocket.Conn) {
	for m := (message{}); m.Decide == nil && wsjson.Read(ctx, conn, &m) == nil; {
		continue
	}
}

func TestHundredClientsSomeOfThemBad(t *testing.T) {
	dir := t.TempDir()
	address, stop := start(t, dir, 256, nil)
	var all sync.WaitGroup
	var served atomic.Int32
	for i := range 100 {
		all.Go(func() {
			if i%5 > 0 {
				good, counted := guest(address, ballfightdef.Game, fmt.Sprint("good", i)), false
				good.Played = func(game.Result) bool {
					if !counted {
						counted = true
						served.Add(1)
					}
					return true
				}
				_ = good.Join(t.Context())
				return
			}
			conn := dial(t.Context(), address, fmt.Sprint("bad", i))
			awaitTurn(t.Context(), conn)
			for range 100 {
				_ = conn.Write(t.Context(), websocket.MessageText, [][]byte{[]byte("garbage"), make([]byte, 2*maxMessage), []byte(`{"id":-1}`), nil}[i/5%4])
			}
			_ = conn.CloseNow()
			served.Add(1)
		})
	}
	testkit.Eventually(t, "everyone has played", func() bool { return served.Load() == 100 })
	stop()
	all.Wait()
	entries, _, _ := store.Read(filepath.Join(dir, "ballfight"))
	for _, e := range entries {
		testkit.Must(replay.Open(ballfightdef.Game, testkit.Must(os.ReadFile(filepath.Join(dir, "ballfight", e.RecordPath())))))
		for _, p := range e.Players {
			if strings.HasPrefix(p.Name, "good") && p.Faults > 0 {
				t.Errorf("%+v", e)
			}
		}
	}
	if len(entries) < 40 {
		t.Errorf("only %d games", len(entries))
	}
}

func TestEachGameOverTLSAndAcrossARestart(t *testing.T) {
	certified := httptest.NewTLSServer(nil)
	defer certified.Close()
	trust, dir := certified.Client().Transport.(*http.Transport).TLSClientConfig, t.TempDir()
	address, stop := start(t, dir, 8, certified.TLS)
	var group errgroup.Group
	for _, g := range catalog.All() {
		for _, name := range []string{"ann", "<b>"} {
			player := guest(address, g, name)
			player.TLS = trust
			group.Go(func() error { return player.Join(t.Context()) })
		}
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	stop()

	address, _ = start(t, dir, 8, nil)
	if page := get(address, "/?token=word"); strings.Contains(page, "; 0 games played") || strings.Count(page, "&lt;b&gt;") != 3 {
		t.Errorf("after a restart the page is %s", page)
	}
	thief := guest(address, ataxxdef.Game, "Ann")
	testkit.WantError(t, thief.Join(t.Context()), "belongs to someone else")
}

func get(address, path string) string {
	response := testkit.Must(http.Get("http://" + address + path)) //nolint:bodyclose // The linter loses it in Must.
	defer response.Body.Close()
	return string(testkit.Must(io.ReadAll(response.Body)))
}

func TestTokenCapAndLivePicture(t *testing.T) {
	address, _ := start(t, t.TempDir(), 2, nil)
	stranger := guest(address, ataxxdef.Game, "x")
	stranger.Token = "guess"
	testkit.WantError(t, stranger.Join(t.Context()), "needs its token")
	if page := get(address, "/"); !strings.Contains(page, "needs its token") {
		t.Error(page)
	}
	for _, name := range []string{"a", "b"} {
		defer dial(t.Context(), address, name).CloseNow() //nolint:errcheck // The test is over by then.
	}
	testkit.WantError(t, guest(address, ataxxdef.Game, "c").Join(t.Context()), "full")
	var id []string
	testkit.Eventually(t, "their game shows", func() bool {
		id = regexp.MustCompile(`data-id="(\w+)"`).FindStringSubmatch(get(address, "/standings?token=word"))
		return id != nil
	})
	testkit.Must(png.Decode(strings.NewReader(get(address, "/live/"+id[1]+"?token=word"))))
}
