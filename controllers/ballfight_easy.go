package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	const about = "the largest of four groups that it glances at; it never rotates"
	BallFightBots.Register("easy", about, func() BallFight { return easyBallFight{} })
}

// easyBallFight is an opponent for beginners. It picks a few groups at random,
// and pops the largest of them.
type easyBallFight struct{}

func (easyBallFight) Move(turn *ballfight.Turn) ballfight.Move {
	const maxPicks = 4

	groups := turn.Board.Groups(ballfight.None, nil)
	picks := min(maxPicks, len(groups))
	rng := game.NewRand(turn.Seed)

	bestMove := ballfight.Pass()
	bestSize := 0
	for range picks {
		group := groups[rng.IntN(len(groups))]
		if group.Size > bestSize {
			bestMove = group.Move
			bestSize = group.Size
		}
	}
	return bestMove
}
