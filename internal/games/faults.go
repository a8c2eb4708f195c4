package games

import (
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// The faults that programs make in every game, worded with their likely cause.

func cannotStart(err error) game.Decision {
	return referee.Gone(game.Crashed, "the program could not be started: "+err.Error())
}

func noAnswer(limit time.Duration, unfinished string) game.Decision {
	limit = limit.Round(time.Millisecond)
	if strings.TrimSpace(unfinished) != "" {
		return referee.Faultf(game.Late, "no whole answer within %v%s; end it with a line break, and flush", limit, printed(unfinished))
	}
	return referee.Faultf(game.Late, "no answer within %v; it is too slow, or it did not flush its output", limit)
}

func printed(text string) string {
	if text = strings.TrimSpace(text); text == "" {
		return ""
	}
	return fmt.Sprintf("; it printed %.80q", text)
}

// noteStarvation marks a late answer that a busy machine may have caused.
func noteStarvation(d *game.Decision, running *process.Process, limit time.Duration) {
	if d.Fault != nil && d.Fault.Kind == game.Late {
		d.Fault.Starved = running.Starved(min(limit, time.Second))
	}
}
