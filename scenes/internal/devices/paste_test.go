//go:build !js

package devices

import (
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAPasteIsOneCleanLine(t *testing.T) {
	lines := map[string]string{
		"":                   "",
		"my bot.py\r\nmore":  "my bot.py",
		"\nZoë\tand\x1b\x00": "Zoë and",
	}
	for text, want := range lines {
		if got := testkit.Must(pastedLine(text)); got != want {
			t.Errorf("%q is pasted as %q, want %q", text, got, want)
		}
	}
	_, err := pastedLine(strings.Repeat("x", longestPaste+1))
	testkit.WantError(t, err, "more than 4096 bytes")
}

func TestTheLoopDoesNotWaitForTheClipboard(t *testing.T) {
	answer := make(chan pasteResult)
	defer close(answer)
	read := func() pasteResult { return <-answer }
	var s system
	var in input.Input
	s.startPaste(read)
	s.deliver(&in)
	answer <- pasteResult{text: "late"}
	testkit.Eventually(t, "the text arrives", func() bool {
		s.deliver(&in)
		return in.Text == "late"
	})

	s.startPaste(read)
	s.deadline = time.Time{}
	s.deliver(&in)
	testkit.WantError(t, in.Err, "does not answer")
}
