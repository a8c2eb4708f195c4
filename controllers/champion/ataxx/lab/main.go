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
	"log"
	"os"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
)

var commands = map[string]lab.Command{
	"selfplay": selfPlay,
	"train":    trainNetwork,
	"policy":   trainPolicy,
	"openings": printOpenings,
}

func main() {
	log.SetFlags(0)
	if err := lab.Run(commands, os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
