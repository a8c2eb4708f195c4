package games

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/botcade/botcade/game/pacman"
)

func servePacman(s Session) error {
	in := bufio.NewScanner(s.In)
	in.Buffer(nil, 1<<20)
	head, ok := readLines(in, 2)
	if !ok && head == "" {
		return in.Err()
	}
	var height int
	_, _ = fmt.Sscanf(head, "pacman 1\n%d", &height) // ParseIntro words the error.
	rows, _ := readLines(in, min(height, pacman.MaxCells))
	view, err := pacman.ParseIntro(head + rows)
	if err != nil {
		return err
	}
	brain := pacmanBrain(s.Bot)
	for {
		prompt, ok := readLines(in, 1+view.PacmanCount()+int(pacman.ItemKinds))
		if !ok {
			return in.Err()
		}
		if view, err = view.Next(prompt); err != nil {
			return err
		}
		if err := s.reply(brain(view)); err != nil {
			return err
		}
	}
}

// readLines returns n lines that are not blank, or false if the input ends first.
func readLines(in *bufio.Scanner, n int) (string, bool) {
	var text strings.Builder
	for n > 0 && in.Scan() {
		if line := strings.TrimSpace(strings.TrimPrefix(in.Text(), "\ufeff")); line != "" {
			text.WriteString(line + "\n")
			n--
		}
	}
	return text.String(), n <= 0
}

// reply writes the debug text first, so that the referee files it under this move.
func (s Session) reply(move, debug string) error {
	if debug != "" {
		_, _ = io.WriteString(s.Log, debug)
	}
	_, err := io.WriteString(s.Out, move+"\n")
	return err
}
