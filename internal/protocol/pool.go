package protocol

import (
	"sync"

	"github.com/botcade/botcade/internal/process"
)

// Pool keeps one entrant's idle processes between games, because starting one takes longer than a quick game.
type Pool struct {
	// Goodbye is sent to a process before it is stopped.
	Goodbye string

	mu   sync.Mutex
	idle []*process.Process
}

// Take returns an idle process, or nil if there is none.
func (p *Pool) Take() *process.Process {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return last
}

// Put keeps a process for a later game.
func (p *Pool) Put(running *process.Process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, running)
}

// StopAll ends every idle process.
func (p *Pool) StopAll() {
	for {
		running := p.Take()
		if running == nil {
			return
		}
		running.Send(p.Goodbye)
		running.Stop(ExitTime)
	}
}
