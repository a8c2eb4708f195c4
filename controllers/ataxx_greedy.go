package controllers

import (
	"math"

	"github.com/botcade/botcade/game/ataxx"
)

func init() {
	AtaxxBots.Register("greedy", "the move that leaves the largest lead", func() Ataxx { return greedyAtaxx{} })
}

// greedyAtaxx tries every move, and plays the one that leaves it furthest ahead
// in stones. It never thinks about the rival's reply.
type greedyAtaxx struct{}

func (greedyAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	position := turn.Position
	me := position.Turn

	var bestMove ataxx.Move
	bestLead := math.MinInt
	for _, move := range position.Moves(nil) {
		// Play returns a new position, and leaves this one as it is.
		lead := position.Play(move).Lead(me)
		if lead > bestLead {
			bestMove = move
			bestLead = lead
		}
	}
	return bestMove
}
