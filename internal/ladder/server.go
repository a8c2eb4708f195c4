// Package ladder runs a contest without an end, for bots that are uploaded or that join over WebSocket.
// It holds both the Server and the Client.
package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

const (
	// spareConnections are for people who watch the page while the server is full of clients.
	spareConnections = 1024
	maxHeaderBytes   = 16 << 10
	// tableInterval is how often the server looks for clients that are ready to play.
	tableInterval = 20 * time.Millisecond
	// failureRest is how long players wait after the machine has failed their game.
	failureRest = 10 * time.Second
)

// Server runs a ladder for each of some games.
type Server struct {
	// Series has the settings of each game on offer.
	Series []schedule.Series
	// Dir gets a folder for each game.
	Dir string
	// Token is the secret that every request must bring.
	Token string
	// TeacherToken opens the teacher's page. If it is empty, nothing does.
	TeacherToken string
	// MaxClients is how many bots may be connected, and Jobs how many games may be played at once.
	MaxClients, Jobs int
	// Pause is the least time between two of a client's sets of games.
	Pause time.Duration
	Skin  *sprites.Skin

	// Entries says how the server builds and runs the bots that it plays itself.
	Entries entry.Config
	// House has PLAYER arguments. Each plays, without a rank, on the ladder of every game that has it.
	House []string
	// Uploads is nil unless the server takes entries to play itself.
	Uploads *UploadConfig
	// Cores is how many games with the server's own bots may be played at once. With 0, the machine decides.
	Cores int
	// NetworkMargin is the part of each series' margin that only clients get.
	NetworkMargin time.Duration
	// RecordBytes is the most disk space that each ladder's records may take. With 0, all are kept.
	RecordBytes int64
	// Warn is told of trouble that does not stop the server. It may be nil.
	Warn func(error)

	// busyCores holds one value for each game in which the server runs a bot.
	busyCores chan struct{}

	accounts *accounts
	teacher  *teacherSettings
	// uploader is nil unless the server takes uploads.
	uploader *uploader
	ladders  []*ladder
	// clientSlots holds one value for each connected client, so it is full when the server is.
	clientSlots chan struct{}
}

// Limit caps a listener's connections, including those that never bring the token.
func (s *Server) Limit(listener net.Listener) net.Listener {
	limit := s.MaxClients + spareConnections
	if s.Uploads != nil {
		limit += maxWaitingUploads // Each keeps its connection until it has its verdict.
	}
	return netutil.LimitListener(listener, limit)
}

// Serve runs until the context ends, and then writes each game's report.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer listener.Close()
	err := s.open(ctx)
	if err == nil {
		err = s.run(ctx, listener)
	}
	for _, l := range s.ladders {
		err = errors.Join(err, l.close())
	}
	return err
}

func (s *Server) open(ctx context.Context) error {
	for _, series := range s.Series {
		l, err := s.openLadder(series)
		if err != nil {
			return err
		}
		s.ladders = append(s.ladders, l)
		if err := s.addHouse(ctx, l); err != nil {
			return err
		}
	}
	s.busyCores = make(chan struct{}, cmp.Or(s.Cores, jobs.Default()))
	s.clientSlots = make(chan struct{}, s.MaxClients)

	var err error
	s.accounts, err = openAccounts(filepath.Join(s.Dir, "names.json"))
	if err != nil {
		return err
	}
	s.teacher, err = openTeacherSettings(s.Dir, s.ladders)
	if err != nil {
		return err
	}
	return s.openUploads()
}

func (s *Server) run(ctx context.Context, listener net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, l := range s.ladders {
		group.Go(func() error {
			l.keepCurrent(ctx, s.warn)
			return nil
		})
	}

	if s.uploader != nil {
		group.Go(func() error {
			s.uploader.run(ctx)
			return nil
		})
	}

	web := &http.Server{
		Handler:           s.handler(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: networkTimeout,
		IdleTimeout:       networkTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ConnState:         limitIdleConnections(maxIdleConnections),
	}
	group.Go(func() error {
		err := web.Serve(listener)
		if errors.Is(err, http.ErrServerClosed) {
			return nil
		}
		return err
	})

	s.startSets(ctx, group)
	closeErr := web.Close()
	return errors.Join(closeErr, group.Wait())
}

// startSets starts sets of games whenever players are ready, until the context ends.
func (s *Server) startSets(ctx context.Context, group *errgroup.Group) {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	running := make(chan struct{}, s.Jobs)
	// The ladder that has waited longest for a set comes first, so that the games take turns at the cores.
	queue := slices.Clone(s.ladders)
	for !isStopping(ctx) {
		started := false
		for i, l := range queue {
			if len(running) < cap(running) && s.startSet(ctx, group, l, running, random) {
				queue = slices.Concat(queue[:i], queue[i+1:], []*ladder{l})
				started = true
				break
			}
		}
		if !started {
			time.Sleep(tableInterval)
		}
	}
}

// startSet reports whether a ladder had players for a set. The set keeps a value in running until it ends.
func (s *Server) startSet(
	ctx context.Context, group *errgroup.Group, l *ladder, running chan struct{}, random *rand.Rand,
) bool {
	t := l.chooseTable(len(s.busyCores) < cap(s.busyCores), random)
	if t == nil {
		return false
	}
	running <- struct{}{}
	if t.hasResident() {
		s.busyCores <- struct{}{}
	}
	group.Go(func() error {
		pause := s.Pause
		err := l.playSet(ctx, t)
		if _, isUnplayed := errors.AsType[*unplayedError](err); isUnplayed {
			s.warn(fmt.Errorf("%s: %w", l.series.Game.Name, err))
			pause = max(pause, failureRest)
			err = nil
		}
		l.leaveTable(t, pause)
		if t.hasResident() {
			<-s.busyCores
		}
		<-running
		return err
	})
	return true
}

func (s *Server) warn(err error) {
	if s.Warn != nil {
		s.Warn(err)
	}
}
