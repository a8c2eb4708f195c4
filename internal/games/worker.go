package games

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// WorkerCommand is the hidden command that calls Work.
const WorkerCommand = "worker"

// Work answers packets with a compiled-in bot until the input ends.
func (g *Game) Work(ctx context.Context, bot string, in io.Reader, out io.Writer) error {
	entrant, err := g.Entrant(ctx, bot, bot, Hosting{})
	if err != nil {
		return err
	}
	attendant := Attendant{Game: g, Entrant: entrant}
	for packets, replies := json.NewDecoder(in), json.NewEncoder(out); packets.More(); {
		var p Packet
		if err := packets.Decode(&p); err != nil {
			return err
		}
		reply, err := attendant.Answer(ctx, p)
		if err != nil {
			return err
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
	return nil
}

// hostWorkers runs a compiled-in bot in copies of this program, so that an exit or a stack overflow costs only its own game.
func (g *Game) hostWorkers(bot string) (Host, error) {
	self, err := os.Executable()
	command := process.Command{Args: []string{self, WorkerCommand, g.Name, bot}, Confinement: process.Confinement{Scratch: true}}
	workers := &pool{}
	return Host{
		Open:    func() referee.Player { return &worker{game: g, command: command, pool: workers} },
		Release: func() { workers.release("") },
	}, err
}

type worker struct {
	game    *Game
	command process.Command
	pool    *pool
	running *process.Process
	// spoiled is set after a fault, which may have left a goroutine spinning.
	spoiled bool
}

func (w *worker) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	first := w.running == nil
	if first {
		w.running = w.pool.take()
	}
	if w.running == nil {
		var err error
		if w.running, err = process.Start(w.command); err != nil {
			return cannotStart(err)
		}
	}
	packet, _ := json.Marshal(w.game.Packet(view, first, limit))
	w.running.Send(string(packet) + "\n")
	// The worker keeps the time itself. This deadline is for one that has frozen whole.
	line, err := w.running.ReadLine(ctx, time.Now().Add(limit+referee.StartUp+greetingLimit))
	var reply Reply
	switch {
	case errors.Is(err, io.EOF):
		reply.Decision = referee.Gone(game.Crashed, w.running.Ending())
	case err != nil || json.Unmarshal([]byte(line), &reply) != nil:
		reply.Decision = referee.Gone(game.Crashed, "the controller's process stopped answering")
	}
	d := reply.Decision
	noteStarvation(&d, w.running, limit)
	d.Debug += w.running.Debug()
	w.spoiled = w.spoiled || d.Fault != nil
	if d.Fault != nil && d.Fault.Gone {
		// A game that asks again gets a fresh process.
		w.Close()
		w.running = nil
	}
	return d
}

func (w *worker) Close() {
	switch {
	case w.running == nil:
	case w.spoiled:
		w.running.Stop(0)
	default:
		w.pool.put(w.running)
	}
}
