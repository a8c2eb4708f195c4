package referee

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
)

// hungAfter is how late a call must be before it counts as hung. Until then the bot's other games wait for it,
// off the clock, so that one slow decision costs only its own game.
const hungAfter = 5 * time.Second

// HangGuard keeps a compiled-in controller from being called while an earlier call of it is hung. Go cannot kill a
// goroutine, so without the guard an endless loop would take one more core in every game.
// Only calls that were already running side by side can hang together.
type HangGuard struct {
	mu sync.Mutex
	// firstCallOver is nil until the controller's very first call begins, and is closed when that has been judged.
	firstCallOver chan struct{}
	calls         []*call
}

// awaitFirstCall lets the controller's very first call be made alone. So a controller that hangs at once does it in
// only one game, however many have begun side by side. It reports whether the caller is to make that first call,
// and must then call endFirstCall.
func (g *HangGuard) awaitFirstCall(ctx context.Context) (isFirst bool) {
	g.mu.Lock()
	isFirst = g.firstCallOver == nil
	if isFirst {
		g.firstCallOver = make(chan struct{})
	}
	g.mu.Unlock()
	if !isFirst {
		select {
		case <-g.firstCallOver:
		case <-ctx.Done():
		}
	}
	return isFirst
}

func (g *HangGuard) endFirstCall() {
	close(g.firstCallOver)
}

// call is a decision that the referee has stopped waiting for.
type call struct {
	deadline time.Time
	// hungAt is when it counts as hung. The guard's lock protects it.
	hungAt time.Time
	// returned is closed when the bot does answer.
	returned chan struct{}
	// answer may be read after that.
	answer game.Decision
}

// watch remembers a call until its answer comes.
func (g *HangGuard) watch(answers <-chan game.Decision, deadline time.Time) *call {
	c := &call{deadline: deadline, hungAt: deadline.Add(hungAfter), returned: make(chan struct{})}
	g.mu.Lock()
	g.calls = append(g.calls, c)
	g.mu.Unlock()
	go func() {
		answer, running := <-answers
		c.answer = answerOrExit(answer, running)
		g.mu.Lock()
		g.calls = slices.DeleteFunc(g.calls, func(other *call) bool { return other == c })
		g.mu.Unlock()
		close(c.returned)
	}()
	return c
}

// excuse keeps a call from counting as hung while its own game still waits for it, for at most limit from now.
func (g *HangGuard) excuse(c *call, limit time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if end := time.Now().Add(limit); end.After(c.hungAt) {
		c.hungAt = end
	}
}

func (g *HangGuard) untilHung(c *call) time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	return time.Until(c.hungAt)
}

// lateCall returns a call that is past its deadline, or nil. A call from a game that was stopped may still be
// within its time, and then it holds nobody up.
func (g *HangGuard) lateCall() *call {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, c := range g.calls {
		if !time.Now().Before(c.deadline) {
			return c
		}
	}
	return nil
}

// waitForLateCalls reports whether the controller may be called. It waits for a late call until that counts as
// hung. After that it still waits a little, or else a bot that is only very slow would lose a thousand games at once.
func (g *HangGuard) waitForLateCalls(ctx context.Context, limit time.Duration) bool {
	for {
		c := g.lateCall()
		if c == nil {
			return true
		}
		patience := max(min(limit, time.Second), g.untilHung(c))
		select {
		case <-c.returned:
		case <-time.After(patience):
			// It may have been excused meanwhile.
			if g.untilHung(c) <= 0 {
				return false
			}
		case <-ctx.Done():
			return false
		}
	}
}
