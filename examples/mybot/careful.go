package main

import (
	"math"

	"github.com/botcade/botcade/game/ataxx"
)

// careful is made anew for each game. Whatever it should remember during a game goes into this struct.
type careful struct{}

// MakeMove plays the move that leaves it the largest lead after the rival's best reply.
func (*careful) MakeMove(turn *ataxx.Turn) ataxx.Move {
	me := turn.Position.Turn
	var best ataxx.Move
	bestLead := math.MinInt
	for _, move := range turn.Position.Moves(nil) {
		lead := leadAfterBestReply(turn.Position.Play(move), me)
		if lead > bestLead {
			best = move
			bestLead = lead
		}
	}
	turn.Logf("I expect a lead of %d", bestLead)
	return best
}

func leadAfterBestReply(position ataxx.Position, me ataxx.Side) int {
	if position.Over() {
		return position.Lead(me)
	}
	worst := math.MaxInt
	for _, reply := range position.Moves(nil) {
		worst = min(worst, position.Play(reply).Lead(me))
	}
	return worst
}
