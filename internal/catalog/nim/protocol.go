package nim

import (
	"bufio"
	"context"
	"errors"
	"io"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// lineProtocol runs one process for each game. On each of its turns the program reads a line with the size of the
// pile, and answers with a line that says how many sticks it takes.
type lineProtocol struct{}

// Connect is the referee's end.
func (lineProtocol) Connect(p protocol.Program) referee.Seater {
	open := func() referee.Player {
		return &program{Program: p}
	}
	return referee.Seater{Open: open}
}

// Serve is the program's end.
func (lineProtocol) Serve(session protocol.Session) error {
	bot := newBot(session.Bot)
	lines := bufio.NewScanner(session.In)
	for lines.Scan() {
		sticks, err := parsePile(lines.Text())
		if err != nil {
			return err
		}
		move, debug := bot(view{sticks: sticks})
		if err := session.Reply(move, debug); err != nil {
			return err
		}
	}
	return lines.Err()
}

// Pack has nothing to add, because the prompt holds the whole view.
func (lineProtocol) Pack(game.View) protocol.Extras {
	return protocol.Extras{}
}

func (lineProtocol) Unpack(_ game.View, packet protocol.Packet) (game.View, error) {
	sticks, err := parsePile(packet.Prompt)
	if err != nil {
		return nil, err
	}
	return view{sticks: sticks}, nil
}

// program is a player that asks a process for its moves. It implements referee.Player.
type program struct {
	protocol.Program
	// running is nil until the first decision.
	running *process.Process
}

func (p *program) Decide(ctx context.Context, v game.View, limit time.Duration) (game.Decision, error) {
	first := p.running == nil
	if first {
		running, err := process.Start(p.Command)
		if err != nil {
			return protocol.CannotStart(err)
		}
		p.running = running
		limit += p.StartTime
	}

	p.running.Ask(v.Prompt(), limit)
	line, err := p.running.ReadLine(ctx)
	if errors.Is(err, io.EOF) {
		return protocol.Ended(p.running, "", "")
	}
	// The referee checks whether the line is a legal move.
	d := game.Decision{Move: line}
	if err != nil {
		d = protocol.NoAnswer(p.running, limit, p.running.Unfinished())
		// A late answer would be taken for that of the next turn, so the program is not asked again.
		d.Fault.Gone = true
	}
	if !first {
		// The time of the first answer is mostly start-up, which is not charged.
		d.Took = p.running.Took()
	}
	p.running.Pause()
	d.Debug = p.running.Debug()
	return d, nil
}

func (p *program) Close() {
	if p.running != nil {
		p.running.Stop(protocol.ExitTime)
	}
}
