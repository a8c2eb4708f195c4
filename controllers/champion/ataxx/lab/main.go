// Lab trains the two learned parts of the Ataxx champion. Run it from the top folder of the source.
//
// The command selfplay lets the champion play against itself, and keeps the positions in a folder:
//
//	go run ./controllers/champion/ataxx/lab selfplay -games 20000 -nodes 600 -seed 1 -out ataxx-games
//
// The commands train and policy learn from those, and replace the weights of the network and of the policy:
//
//	go run ./controllers/champion/ataxx/lab train -seed 1 ataxx-games/*.data
//	go run ./controllers/champion/ataxx/lab policy -seed 1 ataxx-games/*.data
//
// The command openings prints even starting positions, for a match of the new weights against the old:
//
//	go run ./controllers/champion/ataxx/lab openings -count 200 -seed 1
//
// The page docs/champions.md says more.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
)

// weightsFileMode lets everyone read a file of weights, and only its owner change it.
const weightsFileMode = 0o644

var errUsage = errors.New("usage: lab selfplay|train|policy|openings [-help]")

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
		return trainNetwork(flags, args[1:])
	case "policy":
		return trainPolicy(flags, args[1:])
	case "openings":
		return printOpenings(flags, args[1:])
	default:
		return errUsage
	}
}
