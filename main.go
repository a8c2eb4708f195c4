// Botcade plays three classic bot-programming contests: Pacman, BallFight and Ataxx.
package main

import (
	"os"

	"github.com/botcade/botcade/arcade"
)

func main() {
	os.Exit(arcade.Main(os.Args[1:]))
}
