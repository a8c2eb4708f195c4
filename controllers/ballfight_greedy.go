package controllers

import "github.com/botcade/botcade/game/ballfight"

func init() {
	const about = "the largest group of all three rotations"
	BallFightBots.Register("greedy", about, func() BallFight { return greedyBallFight{} })
}

// greedyBallFight pops the largest group. It never thinks about what that leaves for the rival.
type greedyBallFight struct{}

func (greedyBallFight) Move(turn *ballfight.Turn) ballfight.Move {
	// The bot passes only if there is no group to pop.
	bestMove := ballfight.Pass()
	bestSize := 0
	for _, group := range turn.Board.Moves(nil) {
		if group.Size > bestSize {
			bestMove = group.Move
			bestSize = group.Size
		}
	}
	return bestMove
}
