package relay

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// WorkerCommand is the hidden command that calls Work.
const WorkerCommand = "worker"

// frozenAfter is how far past a decision's limit the referee waits for a worker. A worker keeps the time itself,
// so this matters only if the whole process has frozen.
const frozenAfter = 7 * time.Second

// A worker says readyLine before it runs any of the bot's decisions. One that does not get that far has failed for
// the machine's reasons.
const (
	readyLine = "ready"
	readyTime = time.Minute
)

// Work answers packets, one JSON value each, until the input ends.
func (r *Responder) Work(ctx context.Context, in io.Reader, out io.Writer) error {
	if _, err := fmt.Fprintln(out, readyLine); err != nil {
		return err
	}
	packets := json.NewDecoder(in)
	replies := json.NewEncoder(out)
	for packets.More() {
		var packet protocol.Packet
		if err := packets.Decode(&packet); err != nil {
			return err
		}
		reply, err := r.Answer(ctx, packet)
		if err != nil {
			return err
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
	return nil
}

// Workers runs a compiled-in bot in copies of this program, so that an exit or a stack overflow costs only the
// bot's own game.
func Workers(
	g *gamedef.Game, bot string, options []protocol.Option, confinement process.Confinement,
) (referee.Seater, error) {
	self, err := os.Executable()
	if err != nil {
		return referee.Seater{}, err
	}
	limits := process.Confinement{Scratch: true, Memory: confinement.Memory, Ponder: confinement.Ponder}
	return seatWorkers(self, g, bot, options, limits), nil
}

// WorkersIn is like Workers, but the bot is the one in a newer build of this program. It runs in the current folder,
// as a compiled-in bot does outside a contest.
func WorkersIn(
	program string, g *gamedef.Game, bot string, options []protocol.Option, confinement process.Confinement,
) referee.Seater {
	limits := process.Confinement{Memory: confinement.Memory, Ponder: confinement.Ponder}
	return seatWorkers(program, g, bot, options, limits)
}

func seatWorkers(
	program string, g *gamedef.Game, bot string, options []protocol.Option, confinement process.Confinement,
) referee.Seater {
	command := process.Command{Args: []string{program, WorkerCommand, g.Name, bot}, Confinement: confinement}
	for _, option := range options {
		command.Args = append(command.Args, "--option="+bot+"."+option.String())
	}
	pool := &protocol.Pool{}
	open := func() referee.Player {
		return &worker{protocol: g.Programs.Protocol, command: command, pool: pool, running: pool.Take()}
	}
	return referee.Seater{Open: open, Release: pool.StopAll}
}

// worker is the player of one game, whose decisions come from a worker process.
type worker struct {
	protocol protocol.Protocol
	command  process.Command
	pool     *protocol.Pool
	// running is nil until a process is needed, unless the pool had one.
	running *process.Process
	begun   bool
	// faulted keeps the process from being used again: a fault may have left a goroutine spinning in it.
	faulted bool
}

func (w *worker) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	if w.running == nil {
		if err := w.start(ctx); err != nil {
			return game.Decision{}, err
		}
	}
	d, err := w.ask(ctx, NewPacket(w.protocol, view, !w.begun, limit))
	w.begun = true
	return w.finish(d, err)
}

// AwaitLate implements referee.LatePlayer.
func (w *worker) AwaitLate(ctx context.Context, limit time.Duration) (game.Decision, error) {
	if w.running == nil {
		return game.Decision{}, nil
	}
	return w.finish(w.ask(ctx, protocol.Packet{AwaitLate: true, Allowed: limit}))
}

// finish takes what ask has returned, and suspends or stops the process to match.
func (w *worker) finish(d game.Decision, err error) (game.Decision, error) {
	if err != nil {
		w.stop()
		return d, err
	}
	d.Debug += w.running.Debug()
	if d.Fault != nil {
		w.faulted = true
	}
	overdue := d.Fault != nil && d.Fault.Kind == game.Late
	if !overdue {
		w.running.Pause()
	}
	if d.Fault != nil && d.Fault.Gone {
		// A game that asks again gets a fresh process.
		w.stop()
	}
	return d, nil
}

func (w *worker) start(ctx context.Context) error {
	running, err := process.Start(w.command)
	if err != nil {
		return err
	}
	w.running = running
	running.Ask("", readyTime)
	// A controller's file may print something as the program starts.
	for line := ""; line != readyLine; {
		line, err = running.ReadLine(ctx)
		if err != nil {
			w.stop()
			return machine.Errorf("cannot start a process for a compiled-in bot: %w\n%.500s", err, running.Debug())
		}
	}
	return nil
}

func (w *worker) ask(ctx context.Context, packet protocol.Packet) (game.Decision, error) {
	request, err := json.Marshal(packet)
	if err != nil {
		return game.Decision{}, err
	}
	w.running.Ask(string(request)+"\n", packet.Allowed+frozenAfter)
	line, err := w.running.ReadLine(ctx)
	if errors.Is(err, io.EOF) {
		return protocol.Ended(w.running, "", "")
	}
	if w.running.Starved() {
		return referee.Starved(), nil
	}
	var reply Reply
	if err != nil || json.Unmarshal([]byte(line), &reply) != nil {
		return referee.Gone(game.Crashed, "the controller's process stopped answering"), ctx.Err()
	}
	return reply.Decision, nil
}

func (w *worker) stop() {
	if w.running != nil {
		w.running.Stop(0)
	}
	w.running = nil
	w.begun = false
}

func (w *worker) Close() {
	if w.faulted {
		w.stop()
	}
	w.pool.Put(w.running)
}
