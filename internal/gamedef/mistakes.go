package gamedef

import (
	"context"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// Mistake is something that the rules allow, but that no bot's author can have meant.
type Mistake struct {
	// Decision counts from 0.
	Decision int
	// Warning and Output are as in game.Decision.
	Warning, Output string
}

// MistakeFinder looks through one seat's decisions in a game. It may run that seat's bot again.
type MistakeFinder func(ctx context.Context, record *game.Record, seat int, bot *referee.Entrant) ([]Mistake, error)
