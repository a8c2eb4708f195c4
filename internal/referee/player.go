// Package referee plays one game between any kinds of player. The window,
// matches, tournaments and replays all go through it.
package referee

import (
	"context"
	"fmt"
	"time"

	"github.com/botcade/botcade/game"
)

// Player sits in one seat for one game.
type Player interface {
	// Decide answers within about limit, or returns a fault. It times itself,
	// because only it knows what is start-up and what is thinking.
	Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision
	// Close ends whatever the player started.
	Close()
}

// Entrant is someone who can be seated in any number of games.
type Entrant struct {
	Name string
	// Spec is the PLAYER argument, without the name.
	Spec string
	// Hash identifies the code that plays.
	Hash string
	// Open makes the player for one game. It is nil for a person.
	Open func() Player
	// Release, unless it is nil, ends what the entrant keeps between games.
	Release func()
}

// Release ends whatever some entrants keep between games. They can still play again.
func Release(entrants []*Entrant) {
	for _, e := range entrants {
		if e.Release != nil {
			e.Release()
		}
	}
}

// IsHuman reports whether a person at the window plays.
func (e *Entrant) IsHuman() bool { return e.Open == nil }

// Faultf makes a decision that is a fault.
func Faultf(kind game.FaultKind, format string, args ...any) game.Decision {
	return game.Decision{Fault: &game.Fault{Kind: kind, Message: fmt.Sprintf(format, args...)}}
}

// Gone makes the fault of a player that can never answer again.
func Gone(kind game.FaultKind, reason string) game.Decision {
	return game.Decision{Fault: &game.Fault{Kind: kind, Message: reason, Gone: true}}
}
