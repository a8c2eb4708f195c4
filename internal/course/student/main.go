// Student plays one Pacman controller as a program. `grade` builds it with a
// student's files laid over the teacher's source.
package main

import (
	"fmt"
	"os"

	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/protocol"
)

func main() {
	session := protocol.Session{Bot: os.Args[1], In: os.Stdin, Out: os.Stdout, Log: os.Stderr}
	os.Stdout = os.Stderr
	err := fmt.Errorf("no controller is registered as %q", session.Bot)
	if pacmandef.Game.Bots.Has(session.Bot) {
		err = pacmandef.Game.Programs.Protocol.Serve(session)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
