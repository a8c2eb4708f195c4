package controllers

import "github.com/botcade/botcade/game/ataxx"

func init() {
	AtaxxBots.Register("easy", "greedy half of the time, else random", func() Ataxx { return easyAtaxx{} })
	AtaxxBots.Register("medium", "looks at its move and the reply", func() Ataxx { return &mediumAtaxx{} })
}

// easyAtaxx is an opponent for beginners. It leaves each move to one of two other bots.
type easyAtaxx struct{}

func (easyAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	// Each turn has a new seed, so this is like tossing a coin.
	if turn.Seed%2 == 0 {
		return randomAtaxx{}.MakeMove(turn)
	}
	return greedyAtaxx{}.MakeMove(turn)
}

// mediumAtaxx is the alpha-beta bot, held to a shallow search.
type mediumAtaxx struct {
	alphaBeta alphaBetaAtaxx
}

func (bot *mediumAtaxx) MakeMove(turn *ataxx.Turn) ataxx.Move {
	const moveAndReply = 2
	turn.Time.Depth = moveAndReply
	return bot.alphaBeta.MakeMove(turn)
}
