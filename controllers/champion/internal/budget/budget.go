// Package budget tells a search when to stop.
package budget

import (
	"time"

	"github.com/botcade/botcade/game"
)

// Budget is the allowance for one move.
type Budget struct {
	start time.Time
	hard  time.Duration
}

// New starts the clock on a move. It keeps back some of the limit, as the system
// may take the core away for some milliseconds, and a program must first start.
func New(t game.Time) Budget {
	return Budget{time.Now(), max(t.Limit/3, min(t.Limit*3/4, t.Limit-12*time.Millisecond))}
}

// Spent reports whether the search must stop now.
func (b *Budget) Spent() bool { return time.Since(b.start) >= b.hard }
