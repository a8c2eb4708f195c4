// Lab makes mazes for tuning and measuring the Pacman champion, and measures how much there is to win on them.
// Run it from the top folder of the source.
//
// The command mazes writes seeded mazes of three families into a folder:
//
//	go run ./controllers/champion/pacman/lab mazes -count 10 -seed 1 -out mazes
//
// The command ceiling prints what a planner scores alone if it is told where every item will appear:
//
//	go run ./controllers/champion/pacman/lab ceiling -width 4 -games 2 -seed 1 maps/sprout.txt
//
// The page docs/champions.md says more.
package main

import (
	"flag"
	"io"
	"log"
	"os"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer) error {
	commands := map[string]lab.Command{
		"mazes": writeMazes,
		"ceiling": func(flags *flag.FlagSet, args []string) error {
			return printCeiling(flags, args, out)
		},
	}
	return lab.Run(commands, args)
}
