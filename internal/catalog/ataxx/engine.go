package ataxx

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// keptLines is how many lines of an engine's output go on record for each move.
	keptLines = 4

	newGameRequest = "uainewgame\nisready\n"
	goodbye        = "quit\n"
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
	// scoreLine is the last of all those lines that gives the best move's score.
	scoreLine string
	// declared are the options that it listed, if it was started for this game.
	declared []referee.DeclaredOption
	// notes are its "info string" lines since the last request, which count as debug text.
	notes strings.Builder

	moves    moveJudge
	peephole process.Peephole
}

// DebugSoFar implements referee.TalkingPlayer.
func (e *engine) DebugSoFar() string { return e.peephole.Peek() }

func (e *engine) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	if !e.ready {
		failure, err := e.getReady(ctx)
		if !e.ready {
			return failure, err
		}
	}
	answer, err := e.ask(ctx, view.Prompt(), "bestmove", limit)
	took := e.running.Took()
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
	e.moves.judge(&d, view.(rules.View).Position, e.running.Unfinished())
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
	if failure, err := e.start(ctx); e.running == nil {
		return failure, err
	}
	// Some engines read options only before their first isready.
	options := setOptionCommands(e.program.Options, e.declared)
	for _, request := range []string{options + "isready\n", newGameRequest} {
		if _, err := e.ask(ctx, request, "readyok", e.program.StartTime); err != nil {
			return e.fail(err, "readyok", e.program.StartTime)
		}
	}
	e.ready = true
	return game.Decision{}, nil
}

// start starts a process and hears its options. If that fails, it leaves running nil.
func (e *engine) start(ctx context.Context) (game.Decision, error) {
	running, err := process.Start(e.program.Command)
	if err != nil {
		return protocol.CannotStart(err)
	}
	e.running = running
	e.declared = nil
	if _, err := e.ask(ctx, "uai\n", "uaiok", e.program.StartTime); err != nil {
		return e.fail(err, "uaiok", e.program.StartTime)
	}
	return game.Decision{}, nil
}

// ask sends a request, skips lines until one starts with a word, and returns the rest of that line.
func (e *engine) ask(ctx context.Context, request, word string, limit time.Duration) (string, error) {
	e.lastLines = e.lastLines[:0]
	e.scoreLine = ""
	e.notes.Reset()
	e.peephole.Open(e.running)
	defer e.peephole.Shut()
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
	if givesScore(line) {
		e.scoreLine = line
	}
	if !e.ready && len(e.declared) < maxOptions {
		if option, isOption := parseOption(line); isOption {
			e.declared = append(e.declared, option)
		}
	}
}

// givesScore reports whether a line is an info line with a score, and not about a second-best move.
func givesScore(line string) bool {
	fields, _, _ := strings.Cut(line, " string ")
	if !strings.HasPrefix(fields, "info ") || !strings.Contains(fields, " score ") {
		return false
	}
	return !strings.Contains(fields, " multipv ") || numberAfter(strings.Fields(fields), "multipv", 1) <= 1
}

// addOutput puts what the engine has printed into a decision.
func (e *engine) addOutput(d *game.Decision) {
	d.Output = strings.Join(e.lastLines, "\n")
	// PGN takes the score from the output, so neither later lines nor long ones may push it off the record.
	switch {
	case e.scoreLine == "":
	case len(e.scoreLine)+len(d.Output) >= referee.MaxDecisionText:
		d.Output = e.scoreLine + "\n" + e.lastLines[len(e.lastLines)-1]
	case !slices.Contains(e.lastLines, e.scoreLine):
		d.Output = e.scoreLine + "\n" + d.Output
	}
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
	if advice := adviceOnSilence(word, last); advice != "" {
		message = "no " + word + " in time" + protocol.Printed(last) + protocol.NotAnAnswer + advice
	} else if !e.ready {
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
