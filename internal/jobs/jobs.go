// Package jobs plays several games at once, without letting that change their results.
package jobs

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Max is the most jobs that may be asked for.
const Max = 1024

// waitingPerJob lets the jobs go on past a slow piece of work, and bounds the results that wait for that one.
const waitingPerJob = 16

// Default returns how many jobs to run. It leaves a core for the referee and the system, so that clocks stay fair.
func Default() int {
	return max(1, runtime.GOMAXPROCS(0)-1)
}

// InOrder does count pieces of work, up to jobs of them at once, and hands each result to done in order.
//
// It stops at the first error, or when the context ends. Results that were ready by then are still handed over,
// so the last few numbers that done sees may have gaps between them.
func InOrder[Result any](
	ctx context.Context,
	count, jobs int,
	work func(ctx context.Context, n int) (*Result, error),
	done func(n int, result *Result) error,
) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs + 1) // The extra one hands the results over.

	// Each piece of work has a channel for its result, and the queue holds those channels in order.
	queue := make(chan chan *Result, waitingPerJob*jobs)
	group.Go(func() error { return handOver(queue, done) })

	for n := 0; n < count && ctx.Err() == nil; n++ {
		result := make(chan *Result, 1)
		select {
		case queue <- result:
			group.Go(func() error {
				value, err := work(ctx, n)
				result <- value
				return err
			})
		case <-ctx.Done():
		}
	}
	close(queue)

	// Wait ends the context, so this must be asked first.
	interrupted := context.Cause(ctx)
	if err := group.Wait(); err != nil {
		return err
	}
	return interrupted
}

func handOver[Result any](queue <-chan chan *Result, done func(int, *Result) error) error {
	n := 0
	for next := range queue {
		result := <-next
		if result != nil {
			if err := done(n, result); err != nil {
				return err
			}
		}
		n++
	}
	return nil
}
