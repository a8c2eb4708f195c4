// Package ladder runs a contest without an end, which bots join and leave over WebSocket.
// It holds both the Server and the Client.
package ladder

import (
	"context"
	"errors"
	"net"
	"net/http"
	"path/filepath"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

const (
	// spareConnections are for people who watch the page while the server is full of clients.
	spareConnections = 64
	maxHeaderBytes   = 16 << 10
	// tableInterval is how often the server looks for clients that are ready to play.
	tableInterval = 20 * time.Millisecond
)

// Server runs a ladder for each of some games.
type Server struct {
	// Series has the settings of each game on offer.
	Series []schedule.Series
	// Dir gets a folder for each game.
	Dir string
	// Token is the secret that every request must bring.
	Token string
	// MaxClients is how many bots may be connected, and Jobs how many games may be played at once.
	MaxClients, Jobs int
	// Pause is the least time between two of a client's sets of games.
	Pause time.Duration
	Skin  *sprites.Skin

	accounts *accounts
	ladders  []*ladder
	// clientSlots holds one value for each connected client, so it is full when the server is.
	clientSlots chan struct{}
}

// Limit caps a listener's connections, including those that never bring the token.
func (s *Server) Limit(listener net.Listener) net.Listener {
	return netutil.LimitListener(listener, s.MaxClients+spareConnections)
}

// Serve runs until the context ends, and then writes each game's report.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer listener.Close()
	err := s.open()
	if err == nil {
		err = s.run(ctx, listener)
	}
	for _, l := range s.ladders {
		err = errors.Join(err, l.close(s.Skin))
	}
	return err
}

func (s *Server) open() error {
	for _, series := range s.Series {
		l, err := openLadder(filepath.Join(s.Dir, series.Game.Name), series)
		if err != nil {
			return err
		}
		s.ladders = append(s.ladders, l)
	}
	s.clientSlots = make(chan struct{}, s.MaxClients)

	var err error
	s.accounts, err = openAccounts(filepath.Join(s.Dir, "names.json"))
	return err
}

func (s *Server) run(ctx context.Context, listener net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Jobs + 1) // The extra one is the web server.

	web := &http.Server{
		Handler:           s.handler(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: networkTimeout,
		IdleTimeout:       networkTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
	}
	group.Go(func() error {
		err := web.Serve(listener)
		if errors.Is(err, http.ErrServerClosed) {
			return nil
		}
		return err
	})

	for ctx.Err() == nil {
		s.startSets(ctx, group)
		time.Sleep(tableInterval)
	}
	closeErr := web.Close()
	return errors.Join(closeErr, group.Wait())
}

// startSets starts a set of games on each ladder that has enough clients ready.
func (s *Server) startSets(ctx context.Context, group *errgroup.Group) {
	for _, l := range s.ladders {
		conns := l.chooseTable()
		if conns == nil {
			continue
		}
		group.Go(func() error {
			defer l.startWaiting(s.Pause, conns...)
			return l.playSet(ctx, conns)
		})
	}
}
