// Botcade plays three classic bot-programming contests: Pacman, BallFight and Ataxx.
package main

import (
	"embed"
	"os"

	"github.com/botcade/botcade/internal/cli"
)

//go:embed maps imgs imgs_custom fonts LICENSE
var shipped embed.FS

func main() { os.Exit(cli.Main(shipped, os.Args[1:])) }
