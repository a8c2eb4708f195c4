// Package game holds what Pacman, BallFight and Ataxx have in common. The rules
// of each are in a subpackage: pacman, ballfight and ataxx.
//
// If you are writing a bot, begin with the package of your game. From this one
// you need only three things:
//
//   - [NewRand] gives random numbers that are the same whenever the game is played again.
//   - [Notes] lets a bot log text and draw on the board.
//   - [Time] says how long a bot may think.
//
// The rest is for code that runs games or studies them. A [Setup] describes a
// game before it starts, and a [State] is a game in progress. A referee shows
// each player a [View], and passes the answer to the State as a [Decision]. A
// finished game has a [Result], and a [Record] from which it can be replayed.
//
// A seat is a player's place in one game, numbered from 0.
package game
