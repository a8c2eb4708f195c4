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
	"errors"
	"flag"
	"log"
	"os"
)

var errUsage = errors.New("usage: lab selfplay|train [-help]")

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	command := args[0]
	flags := flag.NewFlagSet(command, flag.ExitOnError)
	switch command {
	case "selfplay":
		return selfPlay(flags, args[1:])
	case "train":
		return train(flags, args[1:])
	default:
		return errUsage
	}
}
