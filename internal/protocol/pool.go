package protocol

import (
	"slices"
	"sync"

	"github.com/botcade/botcade/internal/process"
)

// Pool keeps one entrant's idle processes between games, because starting one takes longer than a quick game.
// Every Take must be followed by a Put.
type Pool struct {
	// Goodbye is sent to a process before it is stopped.
	Goodbye string
}

type idleProcess struct {
	owner   *Pool
	running *process.Process
}

// pools holds the idle processes of all entrants together. There are never more of them than were ever in use at
// once, so memory grows with --jobs, and not with the number of entrants.
var pools struct {
	sync.Mutex
	// idle has the one that has waited longest first.
	idle             []idleProcess
	inUse, mostInUse int
}

// Take returns an idle process, or nil if the caller must start one.
func (p *Pool) Take() *process.Process {
	pools.Lock()
	defer pools.Unlock()
	pools.inUse++
	pools.mostInUse = max(pools.mostInUse, pools.inUse)
	return p.removeIdle()
}

// removeIdle must be called with the lock held.
func (p *Pool) removeIdle() *process.Process {
	for i, idle := range slices.Backward(pools.idle) {
		if idle.owner == p {
			pools.idle = slices.Delete(pools.idle, i, i+1)
			return idle.running
		}
	}
	return nil
}

// Put keeps a process for a later game. It takes nil if the process has been stopped, or never started.
func (p *Pool) Put(running *process.Process) {
	pools.Lock()
	pools.inUse--
	if running != nil {
		pools.idle = append(pools.idle, idleProcess{owner: p, running: running})
	}
	var oldest idleProcess
	if len(pools.idle) > pools.mostInUse {
		oldest = pools.idle[0]
		pools.idle = slices.Delete(pools.idle, 0, 1)
	}
	pools.Unlock()

	if oldest.running != nil {
		oldest.owner.stop(oldest.running)
	}
}

// StopAll ends the entrant's idle processes.
func (p *Pool) StopAll() {
	for {
		pools.Lock()
		running := p.removeIdle()
		pools.Unlock()
		if running == nil {
			return
		}
		p.stop(running)
	}
}

func (p *Pool) stop(running *process.Process) {
	running.Send(p.Goodbye)
	running.Stop(ExitTime)
}
