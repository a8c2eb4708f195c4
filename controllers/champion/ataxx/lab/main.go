// Lab makes the Ataxx champion's data and weights. Run it from the top of the source:
//
//	go run ./controllers/champion/ataxx/lab selfplay -games 20000 -nodes 600 -seed 1 > games.data
//	go run ./controllers/champion/ataxx/lab train -seed 1 games.data
//	go run ./controllers/champion/ataxx/lab policy -seed 1 games.data
//	go run ./controllers/champion/ataxx/lab openings -count 200 -seed 1
package main

import (
	"flag"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func(*flag.FlagSet, []string) error{"selfplay": selfPlay, "train": train, "policy": trainPolicy, "openings": openings}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		log.Fatal("usage: lab selfplay|train|policy|openings [-help]")
	}
	if err := commands[os.Args[1]](flag.NewFlagSet(os.Args[1], flag.ExitOnError), os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}
