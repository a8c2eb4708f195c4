package referee

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/machine"
)

// Bot is a compiled-in controller, for one game.
type Bot func(game.View) (move, debug string)

// compiled runs a Bot on a goroutine of its own, so that a panic or a hang is only a fault.
type compiled struct {
	guard     *HangGuard
	views     chan game.View
	answers   chan game.Decision
	stopwatch machine.Stopwatch
	begun     bool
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
		guard:     guard,
		views:     make(chan game.View, 1),
		answers:   make(chan game.Decision, 1),
		stopwatch: machine.Stopwatch{Processes: thisProcess},
		startUp:   startUp,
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

func thisProcess() []int {
	return []int{os.Getpid()}
}

func think(bot Bot, view game.View) (d game.Decision) {
	defer func() {
		if cause := recover(); cause != nil {
			d = Faultf(game.Crashed, "the controller panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	d.Move, d.Debug = bot(view)
	return d
}

func (c *compiled) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	// Before the bot is called, its calls in other games must be out of the way.
	if !c.begun {
		c.begun = true
		isFirst := c.guard.awaitFirstCall(ctx)
		if isFirst {
			defer c.guard.endFirstCall()
		}
	}
	if c.unfinished == nil && !c.guard.waitForLateCalls(ctx, limit) {
		return Gone(game.Late, "the controller is still hung on an earlier decision, so it was not started again"), nil
	}
	if err := ctx.Err(); err != nil {
		return game.Decision{}, err
	}
	return c.call(ctx, view, limit), nil
}

func (c *compiled) call(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	allowed := limit + c.startUp
	c.startUp = 0
	c.stopwatch.Start(allowed)
	if c.unfinished != nil && !c.waitForUnfinished(ctx) {
		return c.lateFault(limit, "still busy with an earlier turn, so it missed this one")
	}

	select {
	case c.views <- view:
	default: // Its goroutine has ended, which waitForAnswer reports.
	}
	d, answered := c.waitForAnswer(ctx)
	if !answered {
		deadline := time.Now().Add(allowed - c.stopwatch.Elapsed())
		c.unfinished = c.guard.watch(c.answers, deadline)
		return c.lateFault(limit, fmt.Sprintf("no answer within %v\n%s",
			allowed.Round(time.Millisecond), stackOf(c.goroutine)))
	}
	// The first decision may be above the limit, but its start-up is not charged.
	d.Took = min(c.stopwatch.Stop(), limit)
	return d
}

// AwaitLate implements LatePlayer.
func (c *compiled) AwaitLate(ctx context.Context, limit time.Duration) (game.Decision, error) {
	late := c.unfinished
	if late == nil {
		return game.Decision{}, nil
	}
	c.guard.excuse(late, limit)
	c.stopwatch.Start(limit)
	if c.waitForUnfinished(ctx) {
		return game.Decision{Took: c.stopwatch.Stop(), Fault: late.answer.Fault, Debug: late.answer.Debug}, nil
	}
	if c.stopwatch.Starved() {
		return Starved(), nil
	}
	return game.Decision{Silent: true, Took: c.stopwatch.Stop()}, ctx.Err()
}

func (c *compiled) lateFault(limit time.Duration, message string) game.Decision {
	d := Faultf(game.Late, "%s", message)
	if c.stopwatch.Starved() {
		d = Starved()
	}
	d.Took = limit
	return d
}

// waitForUnfinished reports whether the bot returns from its earlier call while there is still time.
func (c *compiled) waitForUnfinished(ctx context.Context) bool {
	for !c.stopwatch.Expired() {
		select {
		case <-c.unfinished.returned:
			c.unfinished = nil
			return true
		case <-ctx.Done():
			return false
		case <-c.stopwatch.NextCheck():
		}
	}
	return false
}

// waitForAnswer reports false if the time is up or the context ends first.
func (c *compiled) waitForAnswer(ctx context.Context) (game.Decision, bool) {
	for {
		select {
		case d, running := <-c.answers:
			return answerOrExit(d, running), true
		case <-ctx.Done():
			return game.Decision{}, false
		case <-c.stopwatch.NextCheck():
			if c.stopwatch.Expired() {
				return game.Decision{}, false
			}
		}
	}
}

func answerOrExit(d game.Decision, running bool) game.Decision {
	if !running {
		return Gone(game.Crashed, "the controller ended its goroutine")
	}
	return d
}

func (c *compiled) Close() {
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
