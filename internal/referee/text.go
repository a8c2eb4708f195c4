package referee

import (
	"strings"

	"github.com/botcade/botcade/game"
)

// How much debug text a record holds for each player.
const (
	MaxDecisionText = 4 << 10
	maxGameText     = 1 << 20
)

const cutNotice = "\n[cut: too much text]\n"

// playerText has a separate allowance for faults, so that a talkative bot's traceback is kept all the same.
type playerText struct {
	moves, faults textAllowance
}

func (t *playerText) of(d game.Decision) *textAllowance {
	if d.Fault != nil {
		return &t.faults
	}
	return &t.moves
}

// textAllowance counts the text that has been put into a record.
type textAllowance struct {
	used int
}

// keep returns as much of a text as the record can still hold.
func (a *textAllowance) keep(text string) string {
	if text == "" || a.used > maxGameText {
		return ""
	}
	text = ShortenText(text)
	a.used += len(text)
	if a.used > maxGameText {
		text += cutNotice
	}
	return text
}

// ShortenText fits a text into MaxDecisionText bytes of valid UTF-8, as JSON needs.
// It cuts out the middle, since a traceback names its error in its last lines.
func ShortenText(text string) string {
	text = strings.ToValidUTF8(text, "?")
	if len(text) <= MaxDecisionText {
		return text
	}
	const half = (MaxDecisionText - len(cutNotice)) / 2
	start := text[:half]
	end := text[len(text)-half:]
	// Half a line could be taken for a mark on another cell. Only a very long line is kept in part.
	if i := strings.LastIndexByte(start, '\n'); i >= half/2 {
		start = start[:i]
	}
	if i := strings.IndexByte(end, '\n'); 0 <= i && i < half/2 {
		end = end[i+1:]
	}
	return strings.ToValidUTF8(start+cutNotice+end, "")
}
