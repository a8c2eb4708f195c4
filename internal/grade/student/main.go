// Student plays one Pacman controller as a program. `grade` builds it with a
// student's files laid over the teacher's source.
package main

import (
	"fmt"
	"os"

	"github.com/botcade/botcade/internal/games"
)

func main() {
	session := games.Session{Bot: os.Args[1], In: os.Stdin, Out: os.Stdout, Log: os.Stderr}
	os.Stdout = os.Stderr
	err := fmt.Errorf("no controller is registered as %q", session.Bot)
	if games.Pacman.HasBot(session.Bot) {
		err = games.Pacman.Serve(session)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
