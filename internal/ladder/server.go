// Package ladder runs a standing ladder that bots join over WebSocket, and is also the client that joins it.
package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/net/netutil"
	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/internal/relay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// spareConnections are for the page, beyond the clients'.
const spareConnections = 64

// Server is what the command line asks for.
type Server struct {
	// Series has one entry for each game on offer.
	Series     []schedule.Series
	Dir, Token string
	// MaxClients caps the bots, and Jobs the games at once.
	MaxClients, Jobs int
	// Pause is the least time between a client's sets.
	Pause time.Duration
	Skin  *sprites.Skin

	accounts *accounts
	ladders  []*ladder
	slots    chan struct{}
}

// Serve runs until the context ends, and then writes each game's report.
func (s *Server) Serve(ctx context.Context, listener net.Listener) (err error) {
	defer listener.Close()
	defer func() {
		for _, l := range s.ladders {
			err = errors.Join(err, l.close())
		}
	}()
	for _, series := range s.Series {
		l, err := openLadder(s, series)
		if err != nil {
			return err
		}
		s.ladders = append(s.ladders, l)
	}
	if s.accounts, err = openAccounts(filepath.Join(s.Dir, "names.json")); err != nil {
		return err
	}
	s.slots = make(chan struct{}, s.MaxClients)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Jobs + 1)
	web := &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: patience, IdleTimeout: patience, MaxHeaderBytes: 16 << 10,
	}
	group.Go(func() error {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		for _, l := range s.ladders {
			if clients := l.seat(); clients != nil {
				group.Go(func() error { return l.playSet(ctx, clients) })
			}
		}
	}
	return errors.Join(web.Close(), group.Wait())
}

// Limit caps a listener's connections, whoever makes them.
func (s *Server) Limit(listener net.Listener) net.Listener {
	return netutil.LimitListener(listener, s.MaxClients+spareConnections)
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /join", s.join)
	mux.HandleFunc("GET /{$}", s.page("ladder"))
	mux.HandleFunc("GET /standings", s.page("ladders"))
	mux.HandleFunc("GET /live/{id}", s.picture)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !same(cmp.Or(r.URL.Query().Get("token"), strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")), s.Token) {
			w.Header().Set("Connection", "close")
			http.Error(w, "this server needs its token: add ?token=… to the address, or --token to join", http.StatusUnauthorized)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	default:
		http.Error(w, "the server is full", http.StatusServiceUnavailable)
		return
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxMessage)
	c := &client{conn: conn, replies: make(chan relay.Reply, 32)}
	c.ctx, c.drop = context.WithCancel(r.Context())
	defer c.drop()
	l, err := s.greet(c)
	if err != nil {
		c.send(message{Error: err.Error()})
		return
	}
	c.send(message{Welcome: true})
	l.rest(0, c)
	c.listen()
}

func (s *Server) greet(c *client) (*ladder, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	var h hello
	if err := wsjson.Read(ctx, c.conn, &h); err != nil || h.Protocol != protocolVersion {
		return nil, fmt.Errorf("this server speaks protocol %d; use the same botcade as it does", protocolVersion)
	}
	for _, l := range s.ladders {
		if l.series.Game.Name != h.Game {
			continue
		}
		if err := s.accounts.claim(h.Name, h.Key); err != nil {
			return nil, err
		}
		c.name = h.Name
		return l, l.admit(c)
	}
	return nil, fmt.Errorf("this server does not run %.20q", h.Game)
}
