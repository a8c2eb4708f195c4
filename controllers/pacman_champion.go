package controllers

import champion "github.com/botcade/botcade/controllers/champion/pacman"

func init() {
	PacmanBots.Register("champion", "plans tours over many items, with boots and cloak", func() Pacman { return &champion.Champion{} })
}
