package games

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// greetingLimit is how long an engine may take to get ready, off its clock.
	greetingLimit = 5 * time.Second
	// keptLines is how much of an engine's output goes on record for each move.
	keptLines = 4
)

func hostEngines(launch Launch) Host {
	engines := &pool{}
	return Host{
		Open:    func() referee.Player { return &engine{launch: launch, pool: engines} },
		Release: func() { engines.release("quit\n") },
	}
}

// engine is a UAI engine for one game. Its process goes back to the pool if it is still sound.
type engine struct {
	launch  Launch
	pool    *pool
	running *process.Process
	// heard holds the last lines since the last request, and notes the "info string" ones.
	heard []string
	notes strings.Builder
}

func (e *engine) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	if e.running == nil {
		if failure := e.prepare(ctx); failure.Fault != nil {
			return failure
		}
	}
	start := time.Now()
	answer, err := e.ask(ctx, view.Prompt(), "bestmove", limit)
	took := time.Since(start)
	var d game.Decision
	if err != nil {
		d = e.fail(err, "bestmove", limit)
	} else {
		d = game.Decision{Output: strings.Join(e.heard, "\n"), Debug: e.notes.String() + e.running.Debug()}
		if words := strings.Fields(answer); len(words) > 0 {
			d.Move = words[0]
		}
	}
	d.Took = took
	return d
}

// prepare reuses an idle engine if it still answers, and else starts one.
func (e *engine) prepare(ctx context.Context) game.Decision {
	const newGame = "uainewgame\nisready\n"
	if e.running = e.pool.take(); e.running != nil {
		if _, err := e.ask(ctx, newGame, "readyok", greetingLimit); err == nil {
			return game.Decision{}
		}
		e.running.Stop(0)
	}
	var err error
	if e.running, err = process.Start(e.launch.Command); err != nil {
		return cannotStart(err)
	}
	// Some engines read options only before their first isready.
	var options strings.Builder
	for _, option := range e.launch.Options {
		name, value, _ := strings.Cut(option, "=")
		fmt.Fprintf(&options, "setoption name %s value %s\n", name, value)
	}
	for _, exchange := range [][2]string{{"uai\n", "uaiok"}, {options.String() + "isready\n", "readyok"}, {newGame, "readyok"}} {
		if _, err := e.ask(ctx, exchange[0], exchange[1], greetingLimit); err != nil {
			return e.fail(err, exchange[1], greetingLimit)
		}
	}
	return game.Decision{}
}

// ask sends a request, skips lines until one starts with a word, and returns the rest of that one.
func (e *engine) ask(ctx context.Context, request, word string, limit time.Duration) (string, error) {
	deadline := time.Now().Add(limit)
	e.heard = e.heard[:0]
	e.notes.Reset()
	e.running.Send(request)
	for {
		line, err := e.running.ReadLine(ctx, deadline)
		if err != nil {
			return "", err
		}
		e.heard = append(e.heard[max(0, len(e.heard)+1-keptLines):], line)
		if rest, ok := strings.CutPrefix(line, word); ok && (rest == "" || rest[0] <= ' ') {
			return rest, nil
		}
		if note, ok := strings.CutPrefix(line, "info string "); ok && e.notes.Len() < maxReply {
			e.notes.WriteString(note + "\n")
		}
	}
}

// fail words the fault, and ends the engine: whatever it says next would be out of step.
func (e *engine) fail(err error, word string, limit time.Duration) game.Decision {
	last := e.running.Unfinished()
	if last == "" && len(e.heard) > 0 {
		last = e.heard[len(e.heard)-1]
	}
	d := referee.Gone(game.Late, fmt.Sprintf("no %s in time; it is too slow, or it did not flush its output%s\nit had %v", word, printed(last), limit.Round(time.Millisecond)))
	if errors.Is(err, io.EOF) {
		d = referee.Gone(game.Crashed, fmt.Sprintf("no %s: %s", word, e.running.Ending()))
	}
	noteStarvation(&d, e.running, limit)
	e.running.Stop(0)
	d.Output, d.Debug = strings.Join(e.heard, "\n"), e.notes.String()+e.running.Debug()
	e.running = nil
	return d
}

func (e *engine) Close() {
	if e.running != nil {
		e.pool.put(e.running)
	}
}
