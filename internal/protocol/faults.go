package protocol

import (
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// StartTimeHint ends the message of a program that was late while it was starting.
const StartTimeHint = "; if it only starts slowly, raise --start-time"

// NotAnAnswer is in the message of a late program that answered in a wrong form. More time cannot help it.
const NotAnAnswer = ", which is not an answer"

// CannotStart takes the error of process.Start. It returns a fault, or the error if that is the machine's.
func CannotStart(err error) (game.Decision, error) {
	if machine.Failed(err) {
		return game.Decision{}, err
	}
	return referee.Gone(game.Crashed, "the program could not be started: "+err.Error()), nil
}

// Ended returns the fault of a program whose output has ended, or an error if the machine has ended it.
// The message says how it ended, between two texts that may be empty.
func Ended(running *process.Process, before, after string) (game.Decision, error) {
	ending, err := Ending(running)
	if err != nil {
		return game.Decision{}, err
	}
	return referee.Gone(game.Crashed, before+ending+after), nil
}

// Ending says why a program's output has ended. If it ended with no error to show, the likeliest cause is added.
func Ending(running *process.Process) (string, error) {
	ending, err := running.Ending()
	if strings.HasSuffix(ending, "(exit status 0)") {
		ending += "; most likely its main function is never called, or returns too early"
	}
	return ending, err
}

// NoAnswer is the fault of a program whose time ran out. unfinished is what it had printed by then.
func NoAnswer(running *process.Process, limit time.Duration, unfinished string) game.Decision {
	if running.Starved() {
		return referee.Starved()
	}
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
