package referee

import (
	"context"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// Bot is a compiled-in controller, for one game.
type Bot func(game.View) (move, debug string)

// compiled runs a Bot on a goroutine of its own, so that a panic or a hang is only a fault.
type compiled struct {
	guard   *HangGuard
	views   chan game.View
	answers chan game.Decision
	timer   *time.Timer
	begun   bool
	// startUp is the extra time for the first decision. It is zero afterwards.
	startUp time.Duration
	// unfinished is the call that the bot is still working on, although the game has gone on without it.
	unfinished *call
	// goroutine is how the bot's stack trace begins, such as "goroutine 7 ".
	goroutine string
}

// Compiled makes a player of a bot. All players of the same controller must share one guard.
func Compiled(bot Bot, startUp time.Duration, guard *HangGuard) Player {
	c := &compiled{
		guard:   guard,
		views:   make(chan game.View, 1),
		answers: make(chan game.Decision, 1),
		timer:   time.NewTimer(time.Hour),
		startUp: startUp,
	}
	started := make(chan string)
	go func() {
		defer close(c.answers)
		started <- currentGoroutine()
		for view := range c.views {
			c.answers <- think(bot, view)
		}
	}()
	c.goroutine = <-started
	return c
}

func think(bot Bot, view game.View) (d game.Decision) {
	start := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			d = Faultf(game.Crashed, "the controller panicked: %v\n%s", cause, debug.Stack())
		}
		d.Took = time.Since(start)
	}()
	d.Move, d.Debug = bot(view)
	return d
}

func (c *compiled) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	// Before the bot is called, its calls in other games must be out of the way.
	if !c.begun {
		c.begun = true
		isFirst := c.guard.awaitFirstCall(ctx)
		if isFirst {
			defer c.guard.endFirstCall()
		}
	}
	if c.unfinished == nil && !c.guard.waitForLateCalls(ctx, limit) {
		return Gone(game.Late, "the controller is still hung on an earlier decision, so it was not started again")
	}
	if ctx.Err() != nil {
		return game.Decision{}
	}
	return c.call(ctx, view, limit)
}

func (c *compiled) call(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	allowed := limit + c.startUp
	c.startUp = 0
	deadline := time.Now().Add(allowed)
	c.timer.Reset(allowed)
	if c.unfinished != nil && !c.waitForUnfinished(ctx) {
		return lateFault(limit, "still busy with an earlier turn, so it missed this one")
	}

	select {
	case c.views <- view:
	default: // Its goroutine has ended, which waitForAnswer reports.
	}
	d, answered := c.waitForAnswer(ctx)
	if !answered {
		c.unfinished = c.guard.watch(c.answers, deadline)
		return lateFault(limit, noAnswerWithin(limit)+"\n"+stackOf(c.goroutine))
	}
	if d.Fault == nil && d.Took > allowed {
		return lateFault(d.Took, noAnswerWithin(limit))
	}
	// Only the first decision can be above the limit here, and its start-up is not charged.
	if allowed > limit {
		d.Took = min(d.Took, limit)
	}
	return d
}

func noAnswerWithin(limit time.Duration) string {
	return "no answer within " + limit.Round(time.Millisecond).String()
}

func lateFault(took time.Duration, message string) game.Decision {
	return game.Decision{Took: took, Fault: &game.Fault{Kind: game.Late, Message: message}}
}

// waitForUnfinished reports whether the bot returns from its earlier call before the timer fires.
func (c *compiled) waitForUnfinished(ctx context.Context) bool {
	select {
	case <-c.unfinished.returned:
		c.unfinished = nil
		return true
	case <-c.timer.C:
		return false
	case <-ctx.Done():
		return false
	}
}

// waitForAnswer reports false if the timer fires or the context ends first.
func (c *compiled) waitForAnswer(ctx context.Context) (game.Decision, bool) {
	select {
	case d, running := <-c.answers:
		return answerOrExit(d, running), true
	case <-ctx.Done():
		return game.Decision{}, false
	case <-c.timer.C:
	}
	// If the referee itself was held up, the answer may have come in time.
	runtime.Gosched()
	select {
	case d, running := <-c.answers:
		return answerOrExit(d, running), true
	default:
		return game.Decision{}, false
	}
}

func answerOrExit(d game.Decision, running bool) game.Decision {
	if !running {
		return Gone(game.Crashed, "the controller ended its goroutine")
	}
	return d
}

func (c *compiled) Close() {
	c.timer.Stop()
	close(c.views)
}

// currentGoroutine returns the words with which the calling goroutine's stack trace begins.
func currentGoroutine() string {
	buffer := make([]byte, 40)
	size := runtime.Stack(buffer, false)
	name, _, _ := strings.Cut(string(buffer[:size]), "[")
	return name
}

// stackOf shows where a goroutine is stuck.
func stackOf(goroutine string) string {
	buffer := make([]byte, 1<<20)
	size := runtime.Stack(buffer, true)
	for trace := range strings.SplitSeq(string(buffer[:size]), "\n\n") {
		if strings.HasPrefix(trace, goroutine) {
			return trace
		}
	}
	return ""
}
