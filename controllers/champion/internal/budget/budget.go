// Package budget tells a search when to stop.
package budget

import "time"

// Budget is the time for one move.
type Budget struct {
	start time.Time
	// soft is the time after which no deeper search begins, and hard that at which any ends.
	soft, hard time.Duration
}

// New starts the clock on a move.
func New(soft, hard time.Duration) Budget { return Budget{time.Now(), soft, hard} }

// Elapsed is the time used so far.
func (b *Budget) Elapsed() time.Duration { return time.Since(b.start) }

// Enough reports whether another depth is not worth beginning.
func (b *Budget) Enough() bool { return b.Elapsed() >= b.soft }

// Spent reports whether the search must stop now.
func (b *Budget) Spent() bool {
	breathe()
	return b.Elapsed() >= b.hard
}
