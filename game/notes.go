package game

import (
	"fmt"
	"strconv"
	"strings"
)

// maxNotesBytes keeps a controller that logs in an endless loop from using up the memory.
const maxNotesBytes = 64 * 1024

// Notes collects a controller's debug text during one decision. The text is
// kept in the game's record. A program writes to standard error instead.
type Notes struct {
	text []byte
}

// Logf adds a line of debug text, formatted as by fmt.Printf.
func (n *Notes) Logf(format string, args ...any) {
	if len(n.text) >= maxNotesBytes {
		return
	}
	line := fmt.Sprintf(format, args...)
	n.text = append(n.text, line...)
	if !strings.HasSuffix(line, "\n") {
		n.text = append(n.text, '\n')
	}
}

// Logged returns the debug text so far.
func (n *Notes) Logged() string { return string(n.text) }

// Mark highlights a cell in the window and in replays. A program writes the line "@mark X Y".
func (n *Notes) Mark(x, y int) { n.Logf("@mark %d %d", x, y) }

// Path draws a line through cells, given as x, y, x, y and so on. A program writes "@path X Y X Y".
func (n *Notes) Path(xy ...int) {
	words := make([]string, len(xy))
	for i, number := range xy {
		words[i] = strconv.Itoa(number)
	}
	n.Logf("@path %s", strings.Join(words, " "))
}

// Say shows a line of text over the board. A program writes "@say TEXT".
func (n *Notes) Say(text string) { n.Logf("@say %s", text) }
