package controllers

import champion "github.com/botcade/botcade/controllers/champion/ballfight"

func init() {
	const about = "a deep, selective search; exact near the end"
	BallFightBots.Register("champion", about, func() BallFight { return &champion.Champion{} })
}
