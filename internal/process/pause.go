package process

import (
	"sync"
	"time"

	"github.com/botcade/botcade/internal/machine"
)

const (
	// quickAnswer is the time below which suspending a program would cost about as much as its answer did.
	quickAnswer = 2 * time.Millisecond
	// maxStolen is how much processor time a program may get while it is suspended. A little is innocent: a long
	// call of the system runs to its end.
	maxStolen = 2 * time.Second
)

// pauseState is what keeps a program off the processor while it is not being asked.
type pauseState struct {
	mu sync.Mutex
	// wanted is set from Pause until the next Ask. over is set once the program is being stopped.
	wanted, over bool
	// suspended are the processes that have been suspended, and must be resumed.
	suspended []int
	// foundBusy is set once the program has been found with children, or at work between its answers.
	foundBusy, everSuspended bool
	later                    *time.Timer

	// ranAtLastCheck is the program's processor time when the watcher last saw it in this pause, or 0.
	ranAtLastCheck, stolen time.Duration
}

// Pause takes the processor away from the program and its children until the next Ask.
//
// A program that has answered quickly, and was never found busy, is suspended only if it is not asked again just
// as quickly. So games between instant bots pay almost nothing for it.
func (p *Process) Pause() {
	if p.confinement.Ponder {
		return
	}
	pause := &p.pause
	pause.mu.Lock()
	defer pause.mu.Unlock()
	pause.wanted = true
	if !pause.everSuspended || pause.foundBusy || p.stopwatch.Elapsed() > quickAnswer {
		p.suspend()
		return
	}
	if pause.later == nil {
		pause.later = time.AfterFunc(quickAnswer, p.suspendIfStillWanted)
	} else {
		pause.later.Reset(quickAnswer)
	}
}

func (p *Process) suspendIfStillWanted() {
	pause := &p.pause
	pause.mu.Lock()
	defer pause.mu.Unlock()
	if !pause.wanted {
		return
	}
	if machine.UsageOf(p.group.members()).Runnable {
		pause.foundBusy = true
	}
	p.suspend()
}

// suspend must be called with the lock held.
func (p *Process) suspend() {
	pause := &p.pause
	if pause.over {
		return
	}
	pause.suspended = p.group.suspend()
	pause.everSuspended = true
	if len(pause.suspended) > 1+p.sandboxProcesses() {
		pause.foundBusy = true
	}
}

// sandboxProcesses returns how many processes are bubblewrap's own, and not the program's.
func (p *Process) sandboxProcesses() int {
	if p.confinement.Sandbox {
		return 2
	}
	return 0
}

func (p *Process) resume() {
	pause := &p.pause
	pause.mu.Lock()
	defer pause.mu.Unlock()
	pause.wanted = false
	pause.ranAtLastCheck = 0
	if pause.later != nil {
		pause.later.Stop()
	}
	if pause.suspended != nil {
		p.group.resume(pause.suspended)
		pause.suspended = nil
	}
}

// endPauses lets the program run again if it is to have time to end by itself.
func (p *Process) endPauses(mayRun bool) {
	p.pause.mu.Lock()
	p.pause.over = true
	p.pause.mu.Unlock()
	if mayRun {
		p.resume()
	}
}
