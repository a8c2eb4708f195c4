// Package arcade lets your own Go module be botcade, with your bots in it.
//
// Register a bot with package controllers, and then hand the command line to [Main]:
//
//	func main() {
//		controllers.AtaxxBots.Register("mine", "my own bot", newBot)
//		os.Exit(arcade.Main(os.Args[1:]))
//	}
//
// Your program then has botcade's menu and commands, and the built-in maps and skins. Only "grade" and "new course"
// are left to botcade's own program, because they need a copy of its source.
//
// To play games from Go code or from a test, use [Play]. The folder examples/mybot is a whole module that does both.
//
// To make your program a single bot that any botcade can run, call [ServePacman], [ServeBallFight] or [ServeAtaxx].
package arcade
