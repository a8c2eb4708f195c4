package controllers

import "github.com/botcade/botcade/game/pacman"

// Go calls every init function when the program starts. This one tells botcade
// the bot's name, what it does, and how to make one for a new game.
func init() {
	PacmanBots.Register("example", "the first open way of up, right, down, left", func() Pacman { return &example{} })
}

// example is the simplest Pacman bot, and the one to read first. A bot keeps
// what it remembers in the fields of its struct. This one remembers nothing.
type example struct{}

// Initialize is called once, before the first step. This bot has nothing to prepare.
func (*example) Initialize(*pacman.Helper) {}

// Decide is called whenever the pacman is at rest. The helper h answers questions about the game.
func (*example) Decide(h *pacman.Helper) pacman.Action {
	for _, direction := range pacman.Directions() {
		next := h.Neighbor(h.Me(), direction)
		if !h.IsWall(next.X, next.Y) {
			return direction
		}
	}
	return pacman.Stay
}
