package machine

import "time"

const (
	// checkEvery is the longest that a stopwatch sleeps.
	checkEvery = 50 * time.Millisecond
	// suspendedAfter is how long a stopwatch must go unchecked to conclude that botcade was suspended.
	suspendedAfter = 200 * time.Millisecond
	// usageAfter is how long a decision lasts before its use of the processor is followed. That takes a while to
	// read, so quick decisions go without.
	usageAfter = 5 * time.Millisecond
	// smallDelay is how long any program may have to wait for a core, even on an idle machine.
	smallDelay = 2 * time.Millisecond
	// A bot that has waited for patience times its limit, and a second more, counts as starved.
	patience = 10
)

// Stopwatch times one decision after another. It leaves out the time that the machine kept from the bot: while
// botcade was suspended, and, where the system tells, while the bot waited for a core. Use it like this:
//
//	watch.Start(limit)
//	for !watch.Expired() {
//		select {
//		case answer := <-answers:
//			return answer, watch.Stop()
//		case <-watch.NextCheck():
//		}
//	}
type Stopwatch struct {
	// Processes returns the numbers of the processes in which the bot runs. It may be nil.
	Processes func() []int

	timer *time.Timer
	round
}

// round is what a Stopwatch knows of one decision.
type round struct {
	start, lastCheck time.Time
	limit            time.Duration
	// These are not charged: the time for which botcade was suspended, and in which the bot or the referee waited
	// for a core.
	suspended, waited time.Duration

	// usage is the bot's use of the processor when it had been charged usageAt.
	usage    Usage
	usageAt  time.Duration
	hasUsage bool

	hadLastLook      bool
	expired, starved bool
}

// Start begins a decision that may take as long as limit.
func (s *Stopwatch) Start(limit time.Duration) {
	now := time.Now()
	s.round = round{start: now, lastCheck: now, limit: limit}
}

func (s *Stopwatch) firstUsageAt() time.Duration {
	return min(usageAfter, s.limit/10)
}

// Stop returns the time that is charged for the whole decision. Waiting for a core is taken off even if the answer
// came in time, because in a game with a clock it would be missed later.
func (s *Stopwatch) Stop() time.Duration {
	elapsed := s.Elapsed()
	if !s.hasUsage || s.expired {
		return elapsed
	}
	s.hasUsage = false
	// A bot that has answered has had a core, even if the child that used it is gone. So only counted waits are lost.
	if lost := s.readUsage().waitedSince(s.usage, elapsed-s.usageAt); lost > smallDelay {
		s.waited += lost
	}
	return s.charged()
}

// Elapsed returns the time that is charged to the bot so far.
func (s *Stopwatch) Elapsed() time.Duration {
	now := time.Now()
	if gap := now.Sub(s.lastCheck); gap > suspendedAfter {
		s.suspended += gap
	}
	s.lastCheck = now
	return s.charged()
}

func (s *Stopwatch) charged() time.Duration {
	return s.lastCheck.Sub(s.start) - s.suspended - s.waited
}

// UntilCheck returns how long it is until Expired should be asked again.
func (s *Stopwatch) UntilCheck() time.Duration {
	due := s.limit
	if !s.hasUsage {
		due = s.firstUsageAt()
	}
	return min(due-s.charged(), checkEvery)
}

// NextCheck returns a channel that fires after UntilCheck.
func (s *Stopwatch) NextCheck() <-chan time.Time {
	sleep := s.UntilCheck()
	if s.timer == nil {
		s.timer = time.NewTimer(sleep)
	} else {
		s.timer.Reset(sleep)
	}
	return s.timer.C
}

// Expired checks whether the bot's time is up. At the limit, it first gives back any time that the bot has lost.
func (s *Stopwatch) Expired() bool {
	if s.expired {
		return true
	}
	elapsed := s.Elapsed()
	if !s.hasUsage && elapsed >= s.firstUsageAt() {
		s.usage = s.readUsage()
		s.usageAt = elapsed
		s.hasUsage = true
	}
	if elapsed < s.limit {
		return false
	}

	lost := s.lostSinceLastUsage(elapsed)
	overshoot := elapsed - s.limit
	switch {
	case s.waited > patience*s.limit+time.Second:
		s.expired = true
		s.starved = lost > 0
	case lost > smallDelay:
		s.waited += lost
	case overshoot > smallDelay && !s.hadLastLook:
		// The referee itself is late, so an answer may be waiting that it has not seen yet.
		s.hadLastLook = true
		s.waited += overshoot + smallDelay
	default:
		s.expired = true
	}
	s.usageAt = s.charged()
	return s.expired
}

// Starved reports whether the time is up only because the machine is so busy that there is no point in waiting.
func (s *Stopwatch) Starved() bool {
	return s.starved
}

func (s *Stopwatch) readUsage() Usage {
	if s.Processes == nil {
		return Usage{}
	}
	return UsageOf(s.Processes())
}

// lostSinceLastUsage returns for how long the bot wanted a core and had none. Sleeping never counts. Neither does
// waiting behind its own threads, since a bot that has run all the time on one core has lost nothing.
func (s *Stopwatch) lostSinceLastUsage(elapsed time.Duration) time.Duration {
	before := s.usage
	s.usage = s.readUsage()
	period := elapsed - s.usageAt
	// The system counts a wait only once it is over.
	if s.usage.Runnable && s.usage.ranSince(before) == 0 {
		return period
	}
	return s.usage.waitedSince(before, period)
}
