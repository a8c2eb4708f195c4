// Package controllers is where bot authors work. A bot is one file in this
// folder that registers itself in init; `botcade new GAME NAME` writes one.
package controllers

import (
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
)

// Pacman steers one pacman through one game.
type Pacman interface {
	// Initialize is called once, just before the first Decide.
	Initialize(h *pacman.Helper)
	// Decide is called whenever the pacman is at rest. It has 0.1 s.
	Decide(h *pacman.Helper) pacman.Action
}

// BallFight plays one game of BallFight.
type BallFight interface {
	// Move is called on each of the bot's turns. It has turn.Time.Limit: 2 s by default.
	Move(turn *ballfight.Turn) ballfight.Move
}

// Ataxx plays one game of Ataxx.
type Ataxx interface {
	// MakeMove gets the position and the time left, and returns a legal move.
	// Running out of time, or an illegal move, loses the game.
	MakeMove(turn *ataxx.Turn) ataxx.Move
}

// The compiled-in controllers of each game.
var (
	PacmanBots    Registry[Pacman]
	BallFightBots Registry[BallFight]
	AtaxxBots     Registry[Ataxx]
)
