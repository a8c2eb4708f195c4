package controllers

import champion "github.com/botcade/botcade/controllers/champion/ataxx"

func init() {
	const about = "a principal-variation search with a learned evaluation"
	AtaxxBots.Register("champion", about, func() Ataxx { return champion.New() })
	AtaxxBots.Register("level8", "the champion", func() Ataxx { return champion.New() })
}
