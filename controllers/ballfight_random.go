package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	BallFightBots.Register("random", "any group, after any rotation", func() BallFight { return randomShooter{} })
}

type randomShooter struct{}

func (randomShooter) Move(turn *ballfight.Turn) ballfight.Move {
	groups := turn.Board.Moves(nil)
	if len(groups) == 0 {
		return ballfight.Pass()
	}
	return groups[game.NewRand(turn.Seed).IntN(len(groups))].Move
}
