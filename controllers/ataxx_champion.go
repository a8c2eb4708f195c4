package controllers

import champion "github.com/botcade/botcade/controllers/champion/ataxx"

func init() {
	AtaxxBots.Register("champion", "a principal-variation search with a learned evaluation", func() Ataxx { return champion.New() })
}
