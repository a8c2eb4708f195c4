// Package contest plays many games and sums them up. It never asks which game it runs.
package contest

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/referee"
)

// DefaultJobs leaves a core for the referee and the system, so that clocks stay fair.
func DefaultJobs() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// Match is a run of games among the same players.
type Match struct {
	Series      games.Series
	Entrants    []*referee.Entrant
	Games, Jobs int
}

// Run plays the games, several at once, and hands each record to done in game
// order. It stops at done's first error. Games that had finished when the
// context ended are still handed over.
func (m Match) Run(ctx context.Context, done func(n int, record *game.Record) error) error {
	defer referee.Release(m.Entrants)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.Jobs + 1)
	// The queue lets jobs go on past a slow game, and bounds the records that wait for it.
	queue := make(chan chan *game.Record, 8*m.Jobs)
	group.Go(func() error {
		for n := 0; ; n++ {
			next, open := <-queue
			if !open {
				return nil
			}
			if record := <-next; record != nil {
				if err := done(n, record); err != nil {
					return err
				}
			}
		}
	})
	for n := 0; n < m.Games && ctx.Err() == nil; n++ {
		next := make(chan *game.Record, 1)
		select {
		case queue <- next:
			group.Go(func() error {
				record, err := referee.Play(ctx, m.Series.Fixture(n, m.Entrants))
				next <- record
				return err
			})
		case <-ctx.Done():
		}
	}
	close(queue)
	interrupted := context.Cause(ctx)
	if err := group.Wait(); err != nil {
		return err
	}
	return interrupted
}
