//go:build !js

package arcade

import (
	"os"

	"github.com/botcade/botcade/controllers"
)

// servedName is the name under which a served bot is registered. A UAI engine gives it as its own.
const servedName = "served-bot"

// ServePacman makes your whole program a Pacman bot, which any botcade can take as a PLAYER:
//
//	func main() {
//		arcade.ServePacman(func() controllers.Pacman { return &myBot{} })
//	}
//
// It speaks the game's protocol on standard input and output, and ends the program when the input ends. What the bot
// prints goes to standard error, so it is never taken for a move. The program takes the flags of "botcade bot".
func ServePacman(create func() controllers.Pacman) {
	serve("pacman", &controllers.PacmanBots, create)
}

// ServeBallFight is [ServePacman] for BallFight. The protocol starts the program anew for each move, and sends only
// the board. So where a game changes --move-time, --min-group or --top-first, give the program those flags too.
func ServeBallFight(create func() controllers.BallFight) {
	serve("ballfight", &controllers.BallFightBots, create)
}

// ServeAtaxx is [ServePacman] for Ataxx. The program is a UAI engine, and calls create for each new game.
func ServeAtaxx(create func() controllers.Ataxx) {
	serve("ataxx", &controllers.AtaxxBots, create)
}

func serve[C any](gameName string, bots *controllers.Registry[C], create func() C) {
	bots.Register(servedName, "the bot that this program serves", create)
	args := append([]string{"bot", gameName, servedName}, os.Args[1:]...)
	os.Exit(Main(args))
}
