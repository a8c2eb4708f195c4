package pacman

import (
	"bufio"
	"fmt"
	"strings"

	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/protocol"
)

const maxLine = 1 << 20

func (lineProtocol) Serve(session protocol.Session) error {
	in := bufio.NewScanner(session.In)
	in.Buffer(nil, maxLine)
	intro := readIntro(in)
	if intro == "" {
		return in.Err()
	}
	view, err := rules.ParseIntro(intro)
	if err != nil {
		return err
	}

	bot := newBotWithOptions(session.Bot, protocol.OptionsFromEnvironment())
	linesInTurn := 1 + view.PacmanCount() + int(rules.ItemKinds)
	for {
		prompt, complete := readLines(in, linesInTurn)
		if !complete {
			return in.Err()
		}
		view, err = view.Next(prompt)
		if err != nil {
			return err
		}
		if err := session.Reply(bot(view)); err != nil {
			return err
		}
	}
}

// readIntro reads the two lines of the header, and then as many rows of the map as the header announces.
func readIntro(in *bufio.Scanner) string {
	header, _ := readLines(in, 2)
	var height int
	if _, err := fmt.Sscanf(header, "pacman 1\n%d", &height); err != nil {
		// ParseIntro has a better message for what is wrong with it.
		return header
	}
	rows, _ := readLines(in, min(height, rules.MaxCells))
	return header + rows
}

// readLines returns the next count lines that are not blank. complete is false if the input ends first.
func readLines(in *bufio.Scanner, count int) (lines string, complete bool) {
	var text strings.Builder
	for count > 0 && in.Scan() {
		line := strings.TrimSpace(strings.TrimPrefix(in.Text(), "\ufeff"))
		if line != "" {
			text.WriteString(line + "\n")
			count--
		}
	}
	return text.String(), count <= 0
}
