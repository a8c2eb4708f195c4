package relay

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// WorkerCommand is the hidden command that calls Work.
const WorkerCommand = "worker"

// frozenAfter is how far past a decision's limit the referee waits for a worker. A worker keeps the time itself,
// so this matters only if the whole process has frozen.
const frozenAfter = 7 * time.Second

// Work answers packets, one JSON value each, until the input ends.
func (r *Responder) Work(ctx context.Context, in io.Reader, out io.Writer) error {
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
func Workers(g *gamedef.Game, bot string) (referee.Seater, error) {
	self, err := os.Executable()
	if err != nil {
		return referee.Seater{}, err
	}
	command := process.Command{
		Args:        []string{self, WorkerCommand, g.Name, bot},
		Confinement: process.Confinement{Scratch: true},
	}
	pool := &protocol.Pool{}
	open := func() referee.Player {
		return &worker{protocol: g.Programs.Protocol, command: command, pool: pool}
	}
	return referee.Seater{Open: open, Release: pool.StopAll}, nil
}

// worker is the player of one game, whose decisions come from a worker process.
type worker struct {
	protocol protocol.Protocol
	command  process.Command
	pool     *protocol.Pool
	running  *process.Process
	// faulted keeps the process from being used again: a fault may have left a goroutine spinning in it.
	faulted bool
}

func (w *worker) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	first := w.running == nil
	if first {
		if err := w.start(); err != nil {
			return protocol.CannotStart(err)
		}
	}
	d := w.ask(ctx, NewPacket(w.protocol, view, first, limit))
	protocol.NoteStarvation(&d, w.running, limit)
	d.Debug += w.running.Debug()
	if d.Fault != nil {
		w.faulted = true
	}
	if d.Fault != nil && d.Fault.Gone {
		// A game that asks again gets a fresh process.
		w.Close()
	}
	return d
}

func (w *worker) start() error {
	w.running = w.pool.Take()
	if w.running != nil {
		return nil
	}
	var err error
	w.running, err = process.Start(w.command)
	return err
}

func (w *worker) ask(ctx context.Context, packet protocol.Packet) game.Decision {
	request, err := json.Marshal(packet)
	if err != nil {
		return referee.Gone(game.Crashed, err.Error())
	}
	w.running.Send(string(request) + "\n")
	line, err := w.running.ReadLine(ctx, time.Now().Add(packet.Allowed+frozenAfter))
	if errors.Is(err, io.EOF) {
		return referee.Gone(game.Crashed, w.running.Ending())
	}
	var reply Reply
	if err == nil {
		err = json.Unmarshal([]byte(line), &reply)
	}
	if err != nil {
		return referee.Gone(game.Crashed, "the controller's process stopped answering")
	}
	return reply.Decision
}

func (w *worker) Close() {
	if w.running == nil {
		return
	}
	if w.faulted {
		w.running.Stop(0)
	} else {
		w.pool.Put(w.running)
	}
	w.running = nil
}
