// Student plays the Pacman controller that its one argument names, as a program.
// `botcade grade` builds it with a student's files in place of the blank homework.
package main

import (
	"fmt"
	"os"

	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/protocol"
)

func main() {
	if err := play(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play(bot string) error {
	if !pacmandef.Game.Bots.Has(bot) {
		return fmt.Errorf("no controller is registered as %q", bot)
	}
	session := protocol.Session{Bot: bot, In: os.Stdin, Out: os.Stdout, Log: os.Stderr}
	// Whatever the controller prints becomes debug text, so that it cannot be taken for an answer.
	os.Stdout = os.Stderr
	return pacmandef.Game.Programs.Protocol.Serve(session)
}
