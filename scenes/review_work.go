package scenes

// This file runs an analysis in a goroutine, so that the window never waits for it.

import (
	"context"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
)

// analysisWork is work that hands over its results one by one.
type analysisWork[Result analysis.Move | analysis.Comparison] struct {
	cancel context.CancelFunc
	// results has little room, so the work soon rests if its scene is covered, and leaves the cores to a game.
	// It is closed at the end, once err is set.
	results chan Result
	err     error

	// sharesThread is set in a browser. lastTick is when the scene last asked for results there.
	sharesThread bool
	lastTick     time.Time
}

func startAnalysisWork[Result analysis.Move | analysis.Comparison](
	a *app, work func(ctx context.Context, found func(Result)) error,
) *analysisWork[Result] {
	const room = 8
	ctx, cancel := context.WithCancel(context.Background())
	w := &analysisWork[Result]{cancel: cancel, results: make(chan Result, room), sharesThread: a.inBrowser()}
	found := func(result Result) {
		select {
		case w.results <- result:
		case <-ctx.Done():
		}
	}
	a.stopping.Go(func() {
		defer close(w.results)
		defer cancel()
		w.err = work(ctx, found)
	})
	return w
}

// take returns the results that are ready. Once it reports the end, err may be read.
func (w *analysisWork[Result]) take() (ready []Result, ended bool) {
	if w.sharesThread {
		time.Sleep(workTimeAfter(time.Since(w.lastTick)))
		w.lastTick = time.Now()
	}
	for {
		select {
		case result, open := <-w.results:
			if !open {
				return ready, true
			}
			ready = append(ready, result)
		default:
			return ready, false
		}
	}
}

// workTimeAfter is how long a browser's next frame waits for the work. The work normally runs in the gaps between
// frames. A device that is slow to draw leaves none, so there the two take turns.
func workTimeAfter(frame time.Duration) time.Duration {
	const slowFrame, longestWait = 40 * time.Millisecond, 100 * time.Millisecond
	if frame < slowFrame {
		return 0
	}
	return min(frame, longestWait)
}

// stop does nothing to nil work.
func (w *analysisWork[Result]) stop() {
	if w != nil {
		w.cancel()
	}
}

func (r *review) startJudging(a *app) *analysisWork[analysis.Move] {
	return startAnalysisWork(a, func(ctx context.Context, found func(analysis.Move)) error {
		return analysis.Moves(ctx, r.game, r.record, analysis.Settings{Jobs: jobs.Default()}, found)
	})
}

func (r *review) startComparing(a *app, seat int) *analysisWork[analysis.Comparison] {
	g := r.game
	if a.inBrowser() {
		g = withYieldingBots(g)
	}
	return startAnalysisWork(a, func(ctx context.Context, found func(analysis.Comparison)) error {
		comparison, err := analysis.Compare(ctx, g, r.record, seat)
		if err == nil {
			found(comparison)
		}
		return err
	})
}

// withYieldingBots returns a game whose bots sleep now and then between their decisions. A browser runs all
// goroutines on the page's one thread, and draws nothing until all of them wait.
func withYieldingBots(g *gamedef.Game) *gamedef.Game {
	const longestRun = 6 * time.Millisecond
	var mu sync.Mutex
	var lastSleep time.Time
	yield := func() {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(lastSleep) > longestRun {
			time.Sleep(time.Millisecond)
			lastSleep = time.Now()
		}
	}
	yielding := *g
	yielding.Bots.New = func(name string) referee.Bot {
		bot := g.Bots.New(name)
		return func(view game.View) (move, debug string) {
			yield()
			return bot(view)
		}
	}
	return &yielding
}
