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
	// keptLines is how many lines of an engine's output go on record for each move.
	keptLines = 4

	newGameRequest = "uainewgame\nisready\n"
)

// engine is a UAI engine's player for one game. Afterwards its process goes back to the pool, if it still works.
type engine struct {
	program protocol.Program
	pool    *protocol.Pool
	// running is nil until a process is needed, unless the pool had one. ready is set once it knows of this game.
	running *process.Process
	ready   bool
	// lastLines are the last lines that it has printed since the last request.
	lastLines []string
	// notes are its "info string" lines since the last request, which count as debug text.
	notes strings.Builder
}

func (e *engine) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	if !e.ready {
		failure, err := e.getReady(ctx)
		if !e.ready {
			return failure, err
		}
	}
	answer, err := e.ask(ctx, view.Prompt(), "bestmove", limit)
	took := e.running.Elapsed()
	if err != nil {
		d, err := e.fail(err, "bestmove", limit)
		d.Took = took
		return d, err
	}
	e.running.Pause()
	d := game.Decision{Took: took}
	if words := strings.Fields(answer); len(words) > 0 {
		d.Move = words[0]
	}
	e.addOutput(&d)
	return d, nil
}

// getReady tells the process from an earlier game of the new one. If there is none, or it no longer answers, it
// starts another. If that fails too, it returns the fault or the machine's error.
func (e *engine) getReady(ctx context.Context) (game.Decision, error) {
	if e.running != nil {
		_, err := e.ask(ctx, newGameRequest, "readyok", e.program.StartTime)
		if err == nil {
			e.ready = true
			return game.Decision{}, nil
		}
		e.stop()
	}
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
		if _, err := e.ask(ctx, step.request, step.answer, e.program.StartTime); err != nil {
			return e.fail(err, step.answer, e.program.StartTime)
		}
	}
	e.ready = true
	return game.Decision{}, nil
}

// ask sends a request, skips lines until one starts with a word, and returns the rest of that line.
func (e *engine) ask(ctx context.Context, request, word string, limit time.Duration) (string, error) {
	e.lastLines = e.lastLines[:0]
	e.notes.Reset()
	e.running.Ask(request, limit)
	for {
		line, err := e.running.ReadLine(ctx)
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
func (e *engine) fail(readErr error, word string, limit time.Duration) (d game.Decision, err error) {
	switch {
	case errors.Is(readErr, io.EOF):
		d, err = protocol.Ended(e.running, "no "+word+": ", "")
	case e.running.Starved():
		d = referee.Starved()
	default:
		d = referee.Gone(game.Late, e.lateMessage(word, limit))
	}
	// Stopping comes first, so that its last words are in the output.
	e.running.Stop(0)
	e.addOutput(&d)
	e.stop()
	return d, err
}

func (e *engine) lateMessage(word string, limit time.Duration) string {
	last := e.running.Unfinished()
	if last == "" && len(e.lastLines) > 0 {
		last = e.lastLines[len(e.lastLines)-1]
	}
	message := "no " + word + " in time; it is too slow, or it did not flush its output" + protocol.Printed(last)
	if !e.ready {
		message += protocol.StartTimeHint
	}
	return fmt.Sprintf("%s\nit had %v", message, limit.Round(time.Millisecond))
}

func (e *engine) stop() {
	e.running.Stop(0)
	e.running = nil
	e.ready = false
}

func (e *engine) Close() {
	e.pool.Put(e.running)
}
