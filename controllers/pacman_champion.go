package controllers

import champion "github.com/botcade/botcade/controllers/champion/pacman"

func init() {
	const about = "plans tours over many items, with boots and cloak"
	PacmanBots.Register("champion", about, func() Pacman { return &champion.Champion{} })
	PacmanBots.Register("level8", "the champion", func() Pacman { return &champion.Champion{} })
}
