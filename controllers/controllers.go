// Package controllers is where bot authors work. A bot is one file in this
// folder that registers itself in init; `botcade new GAME NAME` writes one.
package controllers

import "github.com/botcade/botcade/game/pacman"

// Pacman steers one pacman through one game.
type Pacman interface {
	// Initialize is called once, just before the first Decide.
	Initialize(h *pacman.Helper)
	// Decide is called whenever the pacman is at rest. It has 0.1 s.
	Decide(h *pacman.Helper) pacman.Action
}

// PacmanBots holds the compiled-in Pacman controllers.
var PacmanBots Registry[Pacman]
