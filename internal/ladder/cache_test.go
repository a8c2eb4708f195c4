package ladder

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/net/netutil"

	"github.com/botcade/botcade/internal/testkit"
)

func TestResponseIsMadeOnceForAllWatchers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const work = 10 * time.Millisecond
		var cache cachedResponse
		made := 0
		get := func(version string) string {
			page := testkit.Must(cache.get(version, func() (*response, error) {
				made++
				time.Sleep(work)
				return newResponse(htmlType, []byte(version))
			}))
			return string(page.plain)
		}
		get("1")
		if got := get("2"); got != "1" {
			t.Errorf("with no rest, version %s was made", got)
		}
		time.Sleep(restFactor * work)

		answers := make(chan string, 200)
		var watchers sync.WaitGroup
		for range cap(answers) {
			watchers.Go(func() { answers <- get("2") })
		}
		synctest.Wait()
		if len(answers) != cap(answers)-1 {
			t.Errorf("%d watchers wait for the new page", cap(answers)-len(answers))
		}
		watchers.Wait()
		time.Sleep(time.Hour)
		if got := get("2"); got != "2" || made != 2 {
			t.Errorf("got version %s, after %d were made", got, made)
		}
	})
}

func TestUnchangedResponseIsNotSentAgain(t *testing.T) {
	ask := func(body, etag string) *httptest.ResponseRecorder {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
		request.Header.Set("If-None-Match", etag)
		answer := httptest.NewRecorder()
		testkit.Must(newResponse(htmlType, []byte(body))).send(answer, request)
		return answer
	}
	etag := ask("old", "").Header().Get("ETag")
	if code := ask("old", etag).Code; code != http.StatusNotModified {
		t.Errorf("the same page gives %d", code)
	}
	if body := ask("new", etag).Body.String(); body != "new" {
		t.Errorf("a new page gives %q", body)
	}
}

func TestOpenPagesLeaveConnectionsForOthers(t *testing.T) {
	const connections = 8
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Listener = netutil.LimitListener(server.Listener, connections)
	server.Config.ConnState = limitIdleConnections(connections / 2)
	server.Start()
	t.Cleanup(server.Close)

	// None of these hangs up, so they are all answered only if the server does.
	for range 3 * connections {
		conn := testkit.Must(net.Dial("tcp", server.Listener.Addr().String()))
		t.Cleanup(func() { _ = conn.Close() })
		testkit.Check(t, conn.SetDeadline(time.Now().Add(40*time.Second)))
		testkit.Must(fmt.Fprint(conn, "GET / HTTP/1.1\r\nHost: ladder\r\n\r\n"))
		answer, err := http.ReadResponse(bufio.NewReader(conn), nil)
		testkit.Check(t, err)
		testkit.Must(io.ReadAll(answer.Body))
		testkit.Check(t, answer.Body.Close())
	}
}
