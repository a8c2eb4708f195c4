package controllers

import champion "github.com/botcade/botcade/controllers/champion/ballfight"

func init() {
	BallFightBots.Register("champion", "a deep, selective search; exact near the end", func() BallFight { return &champion.Champion{} })
}
