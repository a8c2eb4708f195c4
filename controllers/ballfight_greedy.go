package controllers

import "github.com/botcade/botcade/game/ballfight"

func init() {
	BallFightBots.Register("greedy", "the largest group of all three rotations", func() BallFight { return greedyShooter{} })
}

type greedyShooter struct{}

func (greedyShooter) Move(turn *ballfight.Turn) ballfight.Move {
	best := ballfight.Group{Move: ballfight.Pass()}
	for _, group := range turn.Board.Moves(nil) {
		if group.Size > best.Size {
			best = group
		}
	}
	return best.Move
}
