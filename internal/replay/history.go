package replay

import (
	"io"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// WriteHistory writes all that the player of decision n was sent in this game, up to and including that decision.
// Decisions count from 0.
func (p *Playback) WriteHistory(out io.Writer, n int) error {
	seat := p.Record.Decisions[n].Seat
	// A cursor of its own spares the picture its work.
	cursor, err := referee.NewCursor(p.Game.Rules, p.Record.Setup)
	if err != nil {
		return err
	}
	for turn, number := range p.Asked(n) {
		for cursor.Steps < p.StepOf[number] {
			cursor.Advance(p.Record.Decisions)
		}
		view := cursor.State.View(seat, cursor.Time(seat))
		text := view.Prompt()
		if turn == 0 {
			text = p.greeting(seat, view.Intro()) + text
		}
		if _, err := io.WriteString(out, text); err != nil {
			return err
		}
	}
	return nil
}

// Asked lists the decisions, up to and including n, for which the player of decision n was sent a prompt.
func (p *Playback) Asked(n int) []int {
	var asked []int
	overdue := false
	for number, d := range p.Record.Decisions[:n+1] {
		if d.Seat != p.Record.Decisions[n].Seat {
			continue
		}
		// A pause that ends in a crash or in nonsense is a decision of its own, which took no time.
		endsPauseBadly := overdue && d.Fault != nil && d.Took == 0
		if !d.Silent && !endsPauseBadly {
			asked = append(asked, number)
		}
		overdue = d.Silent || (d.Fault != nil && d.Fault.Kind == game.Late)
	}
	return asked
}

func (p *Playback) greeting(seat int, intro string) string {
	greeter, hasMore := p.Game.Programs.Protocol.(protocol.Greeter)
	if !hasMore {
		return intro
	}
	return greeter.Greeting(p.Record.PlayerOptions[p.Record.Names()[seat]])
}
