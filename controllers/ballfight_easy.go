package controllers

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

func init() {
	BallFightBots.Register("easy", "the largest of four groups that it glances at; it never rotates", func() BallFight { return glancer{} })
}

type glancer struct{}

func (glancer) Move(turn *ballfight.Turn) ballfight.Move {
	groups, rng := turn.Board.Groups(ballfight.None, nil), game.NewRand(turn.Seed)
	best := ballfight.Group{Move: ballfight.Pass()}
	for range min(4, len(groups)) {
		if group := groups[rng.IntN(len(groups))]; group.Size > best.Size {
			best = group
		}
	}
	return best.Move
}
