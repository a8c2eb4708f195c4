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
