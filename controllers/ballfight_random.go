package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	BallFightBots.Register("random", "any group, after any rotation", func() BallFight { return randomBallFight{} })
}

// randomBallFight is the simplest BallFight bot. It pops any group.
type randomBallFight struct{}

func (randomBallFight) Move(turn *ballfight.Turn) ballfight.Move {
	// Moves lists the groups of the board as it is, turned left and turned right.
	// Giving the list room saves it from growing again and again.
	groups := turn.Board.Moves(make([]ballfight.Group, 0, 256))
	if len(groups) == 0 {
		return ballfight.Pass()
	}
	// Random numbers come from the turn's seed, so that a game can be repeated.
	rng := game.NewRand(turn.Seed)
	group := groups[rng.IntN(len(groups))]
	return group.Move
}
