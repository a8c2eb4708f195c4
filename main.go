//go:build !js

// Botcade plays three classic bot-programming contests: Pacman, BallFight and Ataxx.
package main

import (
	"embed"
	"os"

	"github.com/botcade/botcade/internal/cli"
)

// shipped holds the default assets, and the source from which `grade` builds and `new course` copies.
//
//go:embed maps imgs imgs_custom fonts LICENSE
//go:embed go.mod go.sum main.go main_js.go controllers game internal scenes sprites docs/*.md examples
var shipped embed.FS

func main() { os.Exit(cli.Main(shipped, os.Args[1:])) }
