package controllers

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	AtaxxBots.Register("greedy", "the move that leaves the largest lead", func() Ataxx { return &greedyAtaxx{} })
}

type greedyAtaxx struct{}

func (*greedyAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	now := turn.Position
	lead := func(m ataxx.Move) int { return now.Play(m).Lead(now.Turn) }
	return slices.MaxFunc(now.Moves(nil), func(a, b ataxx.Move) int { return cmp.Compare(lead(a), lead(b)) })
}
