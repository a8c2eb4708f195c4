// Package budget tells a search when its time is up.
package budget

import "time"

// Budget is the time for one move. It has two limits, because a search that
// is stopped in the middle of a depth has wasted most of its work on that depth.
type Budget struct {
	start time.Time
	// soft is the time after which no deeper search begins.
	soft time.Duration
	// hard is the time at which any search ends.
	hard time.Duration
}

// New starts the clock on a move.
func New(soft, hard time.Duration) Budget {
	return Budget{
		start: time.Now(),
		soft:  soft,
		hard:  hard,
	}
}

// Elapsed returns the time used so far.
func (b *Budget) Elapsed() time.Duration {
	return time.Since(b.start)
}

// PastSoftLimit reports whether it is too late to begin another depth, if the soft limit is stretched to some
// percentage. Where the two limits are the same, time that is saved is of no use later, and the percentage is ignored.
func (b *Budget) PastSoftLimit(percent int) bool {
	if b.soft == b.hard {
		return b.Elapsed() >= b.hard
	}
	return b.Elapsed() >= min(b.soft/100*time.Duration(percent), b.hard)
}

// PastHardLimit reports whether the search must stop now.
// A search calls it often, so it also gives a browser time to draw.
func (b *Budget) PastHardLimit() bool {
	yieldToBrowser()
	return b.Elapsed() >= b.hard
}
