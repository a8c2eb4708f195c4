// Student plays the Pacman controller that its one argument names, as a program.
//
// `botcade grade` builds it with a student's files in place of botcade's own bots. It may import only the rules, the
// controllers and the standard library, since nothing else is there in that build.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/course/student/answers"
)

const maxLine = 1 << 20

func main() {
	if err := play(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play(name string) error {
	if !slices.Contains(controllers.PacmanBots.Names(), name) {
		return fmt.Errorf("no controller is registered as %q; keep that name in the call of Register", name)
	}
	in := bufio.NewScanner(os.Stdin)
	in.Buffer(nil, maxLine)
	header, complete := readLines(in, 2)
	if !complete {
		return in.Err()
	}
	var height int
	if _, err := fmt.Sscanf(header, "pacman 1\n%d", &height); err != nil {
		return fmt.Errorf("the input does not start a game of Pacman: %w", err)
	}
	rows, _ := readLines(in, height) // ParseIntro says which rows are missing.
	view, err := pacman.ParseIntro(header + rows)
	if err != nil {
		return err
	}
	return playTurns(in, view, name)
}

func playTurns(in *bufio.Scanner, view pacman.View, name string) error {
	var controller controllers.Pacman
	linesInTurn := 1 + view.PacmanCount() + int(pacman.ItemKinds)
	for {
		prompt, complete := readLines(in, linesInTurn)
		if !complete {
			return in.Err()
		}
		turn, err := view.Next(prompt)
		if err != nil {
			return err
		}
		if controller == nil {
			controller = controllers.PacmanBots.New(name)
			controller.Initialize(turn.Helper)
		}
		action := controller.Decide(turn.Helper)
		if debug := turn.Logged(); debug != "" {
			fmt.Fprint(os.Stderr, debug)
		}
		if _, err := fmt.Fprintln(answers.Out, action); err != nil {
			return err
		}
	}
}

// readLines returns the next count lines. complete is false if the input ends first.
func readLines(in *bufio.Scanner, count int) (lines string, complete bool) {
	var text strings.Builder
	for range count {
		if !in.Scan() {
			return text.String(), false
		}
		text.WriteString(in.Text() + "\n")
	}
	return text.String(), true
}
