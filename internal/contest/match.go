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

// Match is a run of games among the same players. Two players of a game that
// is played alone take turns at the same seeds, Games each.
type Match struct {
	Series      games.Series
	Entrants    []*referee.Entrant
	Games, Jobs int
}

// Solo reports whether the players are compared without meeting.
func (m Match) Solo() bool { return len(m.Entrants) == 2 && m.Series.Game.CheckSeats(2) != nil }

// Total is the number of games.
func (m Match) Total() int {
	if m.Solo() {
		return 2 * m.Games
	}
	return m.Games
}

// Run plays the games, and hands each record to done in game order.
func (m Match) Run(ctx context.Context, done func(n int, record *game.Record) error) error {
	defer referee.Release(m.Entrants)
	return InOrder(ctx, m.Total(), m.Jobs, func(ctx context.Context, n int) (*game.Record, error) {
		if m.Solo() {
			return referee.Play(ctx, m.Series.Fixture(n/2, m.Entrants[n%2:n%2+1]))
		}
		return referee.Play(ctx, m.Series.Fixture(n, m.Entrants))
	}, done)
}

// InOrder does pieces of work, several at once, and hands each result to done
// in order. It stops at the first error. Results that were ready when the
// context ended are still handed over.
func InOrder[R any](ctx context.Context, count, jobs int, work func(context.Context, int) (*R, error), done func(int, *R) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs + 1)
	// The queue lets jobs go on past a slow game, and bounds the results that wait for it.
	queue := make(chan chan *R, 16*jobs)
	group.Go(func() error {
		for n := 0; ; n++ {
			next, open := <-queue
			if !open {
				return nil
			}
			if result := <-next; result != nil {
				if err := done(n, result); err != nil {
					return err
				}
			}
		}
	})
	for n := 0; n < count && ctx.Err() == nil; n++ {
		next := make(chan *R, 1)
		select {
		case queue <- next:
			group.Go(func() error {
				result, err := work(ctx, n)
				next <- result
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
