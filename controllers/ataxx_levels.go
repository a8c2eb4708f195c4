package controllers

import "github.com/botcade/botcade/game/ataxx"

func init() {
	AtaxxBots.Register("easy", "greedy half of the time, else random", func() Ataxx { return fickle{} })
	AtaxxBots.Register("medium", "looks at its move and the reply", func() Ataxx { return &shortSighted{} })
}

type fickle struct{}

func (fickle) MakeMove(turn *ataxx.Turn) ataxx.Move {
	if turn.Seed%2 == 0 {
		return randomAtaxx{}.MakeMove(turn)
	}
	return (&greedyAtaxx{}).MakeMove(turn)
}

type shortSighted struct{ stoneCounter }

func (s *shortSighted) MakeMove(turn *ataxx.Turn) ataxx.Move {
	turn.Time.Depth = 2
	return s.stoneCounter.MakeMove(turn)
}
