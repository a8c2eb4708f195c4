package ataxx

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// greetingLimit is how long an engine may take to get ready. That time is not on its clock.
	greetingLimit = 5 * time.Second
	// keptLines is how many lines of an engine's output go on record for each move.
	keptLines = 4

	newGameRequest = "uainewgame\nisready\n"
)

// engine is a UAI engine's player for one game. Afterwards its process goes back to the pool, if it still works.
type engine struct {
	program protocol.Program
	pool    *protocol.Pool
	running *process.Process
	// lastLines are the last lines that it has printed since the last request.
	lastLines []string
	// notes are its "info string" lines since the last request, which count as debug text.
	notes strings.Builder
}

func (e *engine) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	if e.running == nil && !e.reuseIdle(ctx) {
		if failure := e.start(ctx); failure.Fault != nil {
			return failure
		}
	}
	start := time.Now()
	answer, err := e.ask(ctx, view.Prompt(), "bestmove", limit)
	took := time.Since(start)
	if err != nil {
		d := e.fail(err, "bestmove", limit)
		d.Took = took
		return d
	}
	d := game.Decision{Took: took}
	if words := strings.Fields(answer); len(words) > 0 {
		d.Move = words[0]
	}
	e.addOutput(&d)
	return d
}

// reuseIdle takes a process from an earlier game, and reports whether there was one that still answers.
func (e *engine) reuseIdle(ctx context.Context) bool {
	e.running = e.pool.Take()
	if e.running == nil {
		return false
	}
	if _, err := e.ask(ctx, newGameRequest, "readyok", greetingLimit); err != nil {
		e.running.Stop(0)
		e.running = nil
		return false
	}
	return true
}

// start starts a process and greets it. The decision has a fault if that fails.
func (e *engine) start(ctx context.Context) game.Decision {
	running, err := process.Start(e.program.Command)
	if err != nil {
		return protocol.CannotStart(err)
	}
	e.running = running

	// Some engines read options only before their first isready.
	var options strings.Builder
	for _, option := range e.program.Options {
		fmt.Fprintf(&options, "setoption name %s value %s\n", option.Name, option.Value)
	}
	greeting := []struct{ request, answer string }{
		{"uai\n", "uaiok"},
		{options.String() + "isready\n", "readyok"},
		{newGameRequest, "readyok"},
	}
	for _, step := range greeting {
		if _, err := e.ask(ctx, step.request, step.answer, greetingLimit); err != nil {
			return e.fail(err, step.answer, greetingLimit)
		}
	}
	return game.Decision{}
}

// ask sends a request, skips lines until one starts with a word, and returns the rest of that line.
func (e *engine) ask(ctx context.Context, request, word string, limit time.Duration) (string, error) {
	deadline := time.Now().Add(limit)
	e.lastLines = e.lastLines[:0]
	e.notes.Reset()
	e.running.Send(request)
	for {
		line, err := e.running.ReadLine(ctx, deadline)
		if err != nil {
			return "", err
		}
		e.remember(line)
		rest, found := strings.CutPrefix(line, word)
		wholeWord := rest == "" || rest[0] <= ' '
		if found && wholeWord {
			return rest, nil
		}
	}
}

func (e *engine) remember(line string) {
	if len(e.lastLines) == keptLines {
		e.lastLines = e.lastLines[1:]
	}
	e.lastLines = append(e.lastLines, line)

	note, isNote := strings.CutPrefix(line, "info string ")
	if isNote && e.notes.Len() < protocol.MaxReply {
		e.notes.WriteString(note + "\n")
	}
}

// addOutput puts what the engine has printed into a decision.
func (e *engine) addOutput(d *game.Decision) {
	d.Output = strings.Join(e.lastLines, "\n")
	d.Debug = e.notes.String() + e.running.Debug()
}

// fail returns the fault for a word that never came. It ends the engine, because whatever that says next would be
// taken for the answer to another request.
func (e *engine) fail(err error, word string, limit time.Duration) game.Decision {
	var d game.Decision
	if errors.Is(err, io.EOF) {
		d = referee.Gone(game.Crashed, fmt.Sprintf("no %s: %s", word, e.running.Ending()))
	} else {
		d = referee.Gone(game.Late, e.lateMessage(word, limit))
	}
	protocol.NoteStarvation(&d, e.running, limit)
	e.running.Stop(0)
	e.addOutput(&d)
	e.running = nil
	return d
}

func (e *engine) lateMessage(word string, limit time.Duration) string {
	last := e.running.Unfinished()
	if last == "" && len(e.lastLines) > 0 {
		last = e.lastLines[len(e.lastLines)-1]
	}
	return fmt.Sprintf("no %s in time; it is too slow, or it did not flush its output%s\nit had %v",
		word, protocol.Printed(last), limit.Round(time.Millisecond))
}

func (e *engine) Close() {
	if e.running != nil {
		e.pool.Put(e.running)
	}
}
