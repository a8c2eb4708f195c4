// Package controllers holds the bots that are compiled into botcade, and is
// the place to write your own.
//
// A bot is one file in this folder. The file declares a type that implements
// [Pacman], [BallFight] or [Ataxx], and its init function gives the type a name:
//
//	func init() {
//		PacmanBots.Register("mine", "my own bot", func() Pacman { return &myBot{} })
//	}
//
// No other file has to change. From the top folder of the source, these
// commands write such a file and let the new bot play:
//
//	go run . new pacman mine
//	go run . match pacman mine
//
// # Where to begin
//
// Read the bots of one game from the simplest to the strongest:
//
//   - Pacman: pacman_example.go and pacman_random.go.
//   - BallFight: ballfight_random.go, ballfight_greedy.go and ballfight_alphabeta.go.
//   - Ataxx: ataxx_random.go, ataxx_greedy.go and ataxx_alphabeta.go.
//
// The strongest bots are too long for one file. Each has a package in the
// folder champion, and docs/champions.md explains how they work.
package controllers

import (
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
)

// Pacman is a bot that steers one pacman through one game. The helper h tells
// it all that it may know about the game.
type Pacman interface {
	// Initialize is called once, just before the first Decide.
	Initialize(h *pacman.Helper)
	// Decide chooses the next step. It is called whenever the pacman is at
	// rest, and must return within 0.1 s.
	Decide(h *pacman.Helper) pacman.Action
}

// BallFight is a bot that plays one game of BallFight.
type BallFight interface {
	// Move chooses a rotation and a shot. It is called on each of the bot's
	// turns, and must return within turn.Time.Limit, which is 2 s by default.
	Move(turn *ballfight.Turn) ballfight.Move
}

// Ataxx is a bot that plays one game of Ataxx.
type Ataxx interface {
	// MakeMove gets the position and the time left, and returns a legal move.
	// Running out of time, or an illegal move, loses the game.
	MakeMove(turn *ataxx.Turn) ataxx.Move
}

// These registries hold the compiled-in bots of each game. The command line and
// the window look a bot's name up in them.
var (
	PacmanBots    Registry[Pacman]
	BallFightBots Registry[BallFight]
	AtaxxBots     Registry[Ataxx]
)
