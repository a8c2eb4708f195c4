package referee

import (
	"context"
	"time"

	"github.com/botcade/botcade/game"
)

// human is the player in a person's seat. The window keeps a person's time, because only it knows about pauses.
type human struct {
	next chan game.Decision
}

func newHuman() human {
	return human{next: make(chan game.Decision, 1)}
}

// submit drops the decision if an earlier one has not been taken yet.
func (h human) submit(d game.Decision) {
	select {
	case h.next <- d:
	default:
	}
}

func (h human) Decide(ctx context.Context, _ game.View, _ time.Duration) (game.Decision, error) {
	select {
	case d := <-h.next:
		return d, nil
	case <-ctx.Done():
		return game.Decision{}, ctx.Err()
	}
}

func (human) Close() {}
