package machine

import "time"

// Usage is how some processes have fared on the processor, added up over their threads.
type Usage struct {
	// Ran is exact, but only for the threads that are still there.
	Ran time.Duration
	// ranEver is coarse, but includes threads and children that have ended.
	ranEver time.Duration
	// waited is the time spent waiting for a core.
	waited time.Duration
	// Runnable is set if a thread has a core, or wants one, right now.
	Runnable bool
}

// coarseStep is the step in which ranEver grows.
const coarseStep = 10 * time.Millisecond

func (u Usage) ranSince(before Usage) time.Duration {
	return max(0, u.Ran-before.Ran, u.ranEver-before.ranEver-coarseStep)
}

// waitedSince returns the finished waits for a core in a period, but no more than the part in which nothing ran.
func (u Usage) waitedSince(before Usage, period time.Duration) time.Duration {
	return min(u.waited-before.waited, period-u.ranSince(before))
}
