package referee

import (
	"context"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// StartUp is the extra time for the first answer of a player that lives for a whole game.
const StartUp = 2 * time.Second

// Brain is a compiled-in controller, for one game, behind its game's view.
type Brain func(game.View) (move, debug string)

// compiled runs a Brain on a goroutine of its own, so that a panic or a hang is only a fault.
type compiled struct {
	views   chan game.View
	answers chan game.Decision
	timer   *time.Timer
	grace   time.Duration
	// busy is set while the brain still works on a turn that it was late for.
	busy bool
	// title starts the goroutine's stack trace.
	title string
}

// Compiled makes a player of a brain. Its first answer has grace more time.
func Compiled(brain Brain, grace time.Duration) Player {
	c := &compiled{views: make(chan game.View, 1), answers: make(chan game.Decision, 1), timer: time.NewTimer(time.Hour), grace: grace}
	titles := make(chan string)
	go func() {
		defer close(c.answers)
		head := make([]byte, 40)
		title, _, _ := strings.Cut(string(head[:runtime.Stack(head, false)]), "[")
		titles <- title
		for view := range c.views {
			c.answers <- think(brain, view)
		}
	}()
	c.title = <-titles
	return c
}

func think(brain Brain, view game.View) (d game.Decision) {
	start := time.Now()
	defer func() {
		if cause := recover(); cause != nil {
			d = Faultf(game.Crashed, "the controller panicked: %v\n%s", cause, debug.Stack())
		}
		d.Took = time.Since(start)
	}()
	d.Move, d.Debug = brain(view)
	return d
}

func (c *compiled) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	allowed := limit + c.grace
	c.grace = 0
	c.timer.Reset(allowed)
	if c.busy {
		if _, ok := c.await(ctx); !ok {
			return late(limit, "still busy with an earlier turn, so it missed this one")
		}
		c.busy = false
	}
	select {
	case c.views <- view:
	default: // Its goroutine has gone, which await reports.
	}
	d, ok := c.await(ctx)
	c.busy = !ok
	switch {
	case !ok:
		return late(limit, "no answer within "+limit.Round(time.Millisecond).String()+"\n"+c.stack())
	case d.Fault == nil && d.Took > allowed:
		return late(d.Took, "no answer within "+limit.Round(time.Millisecond).String())
	case allowed > limit:
		d.Took = min(d.Took, limit)
	}
	return d
}

func late(took time.Duration, message string) game.Decision {
	return game.Decision{Took: took, Fault: &game.Fault{Kind: game.Late, Message: message}}
}

func (c *compiled) await(ctx context.Context) (game.Decision, bool) {
	select {
	case d, open := <-c.answers:
		if !open {
			return Gone(game.Crashed, "the controller ended its goroutine"), true
		}
		return d, true
	case <-c.timer.C:
		// If the referee itself was held up, the answer may have come in time.
		runtime.Gosched()
		select {
		case d, open := <-c.answers:
			c.timer.Reset(0)
			return d, open
		default:
		}
	case <-ctx.Done():
	}
	return game.Decision{}, false
}

// stack shows where the brain is stuck.
func (c *compiled) stack() string {
	all := make([]byte, 1<<20)
	for trace := range strings.SplitSeq(string(all[:runtime.Stack(all, true)]), "\n\n") {
		if strings.HasPrefix(trace, c.title) {
			return trace
		}
	}
	return ""
}

func (c *compiled) Close() {
	c.timer.Stop()
	close(c.views)
}
