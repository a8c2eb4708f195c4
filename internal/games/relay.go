package games

import (
	"context"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// Packet asks another botcade for a decision: a worker process, or a client of the server.
type Packet struct {
	ID int `json:"id"`
	// First is set at a game's first decision, and only that has the Intro.
	First  bool   `json:"first,omitempty"`
	Intro  string `json:"intro,omitempty"`
	Prompt string `json:"prompt"`
	// Allowed is how long the player may take.
	Allowed time.Duration `json:"allowed_ns"`
	// The rest is what a compiled-in bot knows beyond the text.
	Time    game.Time         `json:"time,omitzero"`
	Seed    int64             `json:"seed,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

// Reply answers the Packet of its ID.
type Reply struct {
	ID int `json:"id"`
	game.Decision
}

// Packet packs a view.
func (g *Game) Packet(view game.View, first bool, allowed time.Duration) Packet {
	p := g.Pack(view)
	p.First, p.Prompt, p.Allowed = first, view.Prompt(), allowed
	if first {
		p.Intro = view.Intro()
	}
	return p
}

// Attendant plays an entrant's games from packets.
type Attendant struct {
	Game    *Game
	Entrant *referee.Entrant
	player  referee.Player
	view    game.View
}

// Answer asks the entrant, in a new game if the packet begins one.
func (a *Attendant) Answer(ctx context.Context, p Packet) (Reply, error) {
	if p.First || a.player == nil {
		a.Close()
		a.player = a.Entrant.Open()
	}
	view, err := a.Game.Unpack(a.view, p)
	if err != nil {
		return Reply{}, err
	}
	a.view = view
	d := a.player.Decide(ctx, view, p.Allowed)
	// Even escaped, this fits into one line of a worker and one message to a server.
	short := func(text string) string { return text[:min(len(text), maxReply+1)] }
	if d.Debug, d.Output = short(d.Debug), ""; d.Fault != nil {
		d.Fault.Message = short(d.Fault.Message)
	}
	return Reply{p.ID, d}, nil
}

// Close ends the game in progress.
func (a *Attendant) Close() {
	if a.player != nil {
		a.player.Close()
	}
	a.player, a.view = nil, nil
}
