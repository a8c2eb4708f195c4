package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	AtaxxBots.Register("random", "any legal move", func() Ataxx { return randomAtaxx{} })
}

type randomAtaxx struct{}

func (randomAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	moves := turn.Position.Moves(nil)
	return moves[game.NewRand(turn.Seed).IntN(len(moves))]
}
