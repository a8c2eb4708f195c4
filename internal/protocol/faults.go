package protocol

import (
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// CannotStart is the fault of a program that the system refused to start.
func CannotStart(err error) game.Decision {
	return referee.Gone(game.Crashed, "the program could not be started: "+err.Error())
}

// NoAnswer is the fault of a program whose time ran out. unfinished is what it had printed by then.
func NoAnswer(limit time.Duration, unfinished string) game.Decision {
	limit = limit.Round(time.Millisecond)
	if strings.TrimSpace(unfinished) == "" {
		return referee.Faultf(game.Late, "no answer within %v; it is too slow, or it did not flush its output", limit)
	}
	return referee.Faultf(game.Late, "no whole answer within %v%s; end it with a line break, and flush",
		limit, Printed(unfinished))
}

// Printed quotes a program's output for the end of a fault's message. It is empty if there was no output.
func Printed(text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return ""
	}
	return fmt.Sprintf("; it printed %.80q", text)
}

// NoteStarvation marks a late answer that a busy machine may have caused.
func NoteStarvation(d *game.Decision, running *process.Process, limit time.Duration) {
	if d.Fault != nil && d.Fault.Kind == game.Late {
		d.Fault.Starved = running.Starved(min(limit, time.Second))
	}
}
