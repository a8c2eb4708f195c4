// Package pacman holds the rules of Pacman, its map files, and the protocol for
// bots that run as separate programs.
//
// One pacman, or four, collect items in a maze for two minutes, and the highest
// score wins. There are no ghosts. Time passes in ticks, 60 to a second. A cell
// is a [Coord], whose X runs down and whose Y runs right. All four borders wrap
// round.
//
// If you are writing a bot, begin with [Helper]. Whenever your pacman is at rest
// you get one, ask it about the maze, the items and the routes between them, and
// answer with an [Action]. [Helper.Nearest] and [Helper.Toward] are enough for a
// first bot.
//
// To play a game yourself, read a maze with [ParseMap], start a [State] with
// [New], and call [State.Step] for each tick.
package pacman
