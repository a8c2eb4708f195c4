package referee

import "strings"

// How much debug text a record holds for each player.
const (
	MaxDecisionText = 4 << 10
	maxGameText     = 1 << 20
)

const cutNotice = "\n[cut: too much text]\n"

// textAllowance counts the text that one player has put into a record.
type textAllowance struct {
	used int
}

// keep returns as much of a text as the record can still hold.
func (a *textAllowance) keep(text string) string {
	if text == "" || a.used > maxGameText {
		return ""
	}
	text = cutText(text, min(MaxDecisionText, maxGameText-a.used))
	a.used += len(text)
	if a.used > maxGameText && !strings.HasSuffix(text, cutNotice) {
		text += cutNotice
	}
	return text
}

// cutText shortens a text to about size bytes, and makes it valid UTF-8, as JSON needs.
func cutText(text string, size int) string {
	if len(text) > size {
		text = text[:size] + cutNotice
	}
	return strings.ToValidUTF8(text, "?")
}
