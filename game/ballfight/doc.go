// Package ballfight holds the rules of BallFight, its .bm map files, and the
// protocol for bots that run as separate programs.
//
// Two players take turns on one board of coloured balls. In a turn a player may
// rotate the board by a quarter, and then shoots a ball. That ball pops together
// with all the balls of its type that are joined to it, and n balls score n×n
// points. Then the board settles: balls fall, and empty columns close up to the
// left. The player with more points at the end wins.
//
// If you are writing a bot, begin with [Board]. At each move you get a [Turn]
// that holds one, and answer with a [Move]. [Board.Moves] lists every [Group]
// that you can pop, and [Board.After] shows what a move would leave behind.
//
// [RandomMap] and [ParseMap] give you a board to experiment with, and [New]
// starts a game on it.
package ballfight
