// Package relay lets another botcade make a player's decisions. That is either a worker process on this machine,
// or a client of a ladder.
package relay

import (
	"context"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// Reply answers the protocol.Packet that has the same ID.
type Reply struct {
	ID int `json:"id"`
	game.Decision
}

// NewPacket packs a view. first says whether this is the player's first decision in the game.
func NewPacket(p protocol.Protocol, view game.View, first bool, allowed time.Duration) protocol.Packet {
	packet := protocol.Packet{
		First:   first,
		Prompt:  view.Prompt(),
		Allowed: allowed,
		Extras:  p.Pack(view),
	}
	if first {
		packet.Intro = view.Intro()
	}
	return packet
}

// Responder answers packets with an entrant's decisions, one game after another.
type Responder struct {
	Protocol protocol.Protocol
	Entrant  *referee.Entrant

	// player and view belong to the game in progress.
	player referee.Player
	view   game.View
}

// Answer asks the entrant, in a new game if the packet begins one.
func (r *Responder) Answer(ctx context.Context, packet protocol.Packet) (Reply, error) {
	if packet.AwaitLate {
		d, err := r.awaitLate(ctx, packet.Allowed)
		return newReply(packet, d), err
	}
	if packet.First || r.player == nil {
		r.Close()
		r.player = r.Entrant.Open()
	}
	view, err := r.Protocol.Unpack(r.view, packet)
	if err != nil {
		return Reply{}, err
	}
	r.view = view

	d, err := r.player.Decide(ctx, view, packet.Allowed)
	if err != nil {
		return Reply{}, err
	}
	if packet.Silence > 0 && d.Fault != nil && d.Fault.Kind == game.Late && !d.Fault.Gone {
		// The reply is held back, because it tells the referee that the bot can be asked again.
		ending, err := r.awaitLate(ctx, packet.Silence)
		if err != nil {
			return Reply{}, err
		}
		d.Debug += ending.Debug
		d.Silent = ending.Silent
		if ending.Fault != nil {
			d.Fault = ending.Fault
		}
	}
	return newReply(packet, d), nil
}

func (r *Responder) awaitLate(ctx context.Context, limit time.Duration) (game.Decision, error) {
	player, canWait := r.player.(referee.LatePlayer)
	if !canWait {
		return game.Decision{}, nil
	}
	return player.AwaitLate(ctx, limit)
}

func newReply(packet protocol.Packet, d game.Decision) Reply {
	d.Output = ""
	// The texts must fit into one message, even after JSON has escaped them.
	d.Debug = referee.ShortenText(d.Debug)
	if d.Fault != nil {
		d.Fault.Message = referee.ShortenText(d.Fault.Message)
	}
	return Reply{ID: packet.ID, Decision: d}
}

// Close ends the game in progress.
func (r *Responder) Close() {
	if r.player != nil {
		r.player.Close()
	}
	r.player = nil
	r.view = nil
}
