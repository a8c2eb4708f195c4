package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	AtaxxBots.Register("random", "any legal move", func() Ataxx { return randomAtaxx{} })
}

// randomAtaxx is the simplest Ataxx bot. It plays any legal move.
type randomAtaxx struct{}

func (randomAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	// The list is never empty. A player who cannot move finds the pass in it.
	moves := turn.Position.Moves(nil)
	// Random numbers come from the turn's seed, so that a game can be repeated.
	rng := game.NewRand(turn.Seed)
	return moves[rng.IntN(len(moves))]
}
