// Package referee plays one game between any kinds of player. The window, matches, tournaments and replays all go
// through it.
package referee

import (
	"context"
	"fmt"
	"time"

	"github.com/botcade/botcade/game"
)

// StartUp is the extra time for the first answer of a player that lives for a whole game.
const StartUp = 2 * time.Second

// Player sits in one seat for one game.
type Player interface {
	// Decide answers within about limit, or returns a fault. The player measures its own time, because only it
	// knows which part was start-up and which was thinking.
	//
	// Whatever the bot does wrong is a fault in the decision. An error is the machine's, and ends the game
	// without a result.
	Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error)
	// Close ends whatever the player started.
	Close()
}

// TalkingPlayer is a Player whose debug text can be read before it has answered.
type TalkingPlayer interface {
	// DebugSoFar returns the first whole lines that it has written for the decision that it is making.
	// That decision will have them too. Any goroutine may call it, at any time.
	DebugSoFar() string
}

// Seater makes a bot's player for each game.
type Seater struct {
	Open func() Player
	// Release ends what the bot keeps between games. It is nil if nothing is kept.
	Release func()
	// DeclaredOptions asks a program which options it has. It is nil if there is no way to ask.
	// It fails with ErrNoGreeting if the program is broken. Any other error is the machine's.
	DeclaredOptions func(context.Context) ([]DeclaredOption, error)
}

// Entrant is someone who can be seated in any number of games.
type Entrant struct {
	Name string
	// Spec is the PLAYER argument, without the name.
	Spec string
	// Hash identifies the code that plays.
	Hash string
	// Note says what was chosen on its author's behalf, such as the file in which it starts. It is usually empty.
	Note string
	// Options are those that it is given, as NAME=VALUE, for the record.
	Options []string
	// Seater is empty for a person.
	Seater
}

// IsHuman reports whether the entrant is a person at the window.
func (e *Entrant) IsHuman() bool {
	return e.Open == nil
}

// Release ends whatever some entrants keep between games. They can still play again.
func Release(entrants []*Entrant) {
	for _, e := range entrants {
		if e.Release != nil {
			e.Release()
		}
	}
}

// Faultf makes a decision that is a fault.
func Faultf(kind game.FaultKind, format string, args ...any) game.Decision {
	return game.Decision{Fault: &game.Fault{Kind: kind, Message: fmt.Sprintf(format, args...)}}
}

// Gone makes the fault of a player that can never answer again in this game.
func Gone(kind game.FaultKind, reason string) game.Decision {
	return game.Decision{Fault: &game.Fault{Kind: kind, Message: reason, Gone: true}}
}

// Starved makes the fault of a player that a busy machine has kept from answering. No result may rest on it.
func Starved() game.Decision {
	d := Gone(game.Late, "the machine was too busy to give it its time")
	d.Fault.Starved = true
	return d
}
