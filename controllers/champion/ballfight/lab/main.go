// Lab trains the network of the BallFight champion. Run it from the top folder of the source.
//
// The command selfplay lets the champion play against itself, and keeps the games in a folder:
//
//	go run ./controllers/champion/ballfight/lab selfplay -games 8000 -seed 1 -out ballfight-games
//
// The command train learns from those, and replaces the network's weights:
//
//	go run ./controllers/champion/ballfight/lab train ballfight-games/*.data
//
// The page docs/champions.md says more.
package main

import (
	"log"
	"os"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
)

var commands = map[string]lab.Command{
	"selfplay": selfPlay,
	"train":    train,
}

func main() {
	log.SetFlags(0)
	if err := lab.Run(commands, os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
