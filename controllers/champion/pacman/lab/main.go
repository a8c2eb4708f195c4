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
	"errors"
	"flag"
	"io"
	"log"
	"os"
)

var errUsage = errors.New("usage: lab mazes|ceiling [-help]")

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) == 0 {
		return errUsage
	}
	command := args[0]
	flags := flag.NewFlagSet(command, flag.ExitOnError)
	switch command {
	case "mazes":
		return writeMazes(flags, args[1:])
	case "ceiling":
		return printCeiling(flags, args[1:], out)
	default:
		return errUsage
	}
}
