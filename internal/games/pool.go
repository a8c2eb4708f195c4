package games

import (
	"sync"

	"github.com/botcade/botcade/internal/process"
)

// pool keeps an entrant's idle processes between games.
type pool struct {
	mu   sync.Mutex
	idle []*process.Process
}

// take returns an idle process, or nil.
func (p *pool) take() *process.Process {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	last := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return last
}

func (p *pool) put(running *process.Process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, running)
}

// release says a last word to each idle process, and ends it.
func (p *pool) release(farewell string) {
	for running := p.take(); running != nil; running = p.take() {
		running.Send(farewell)
		running.Stop(leaveGrace)
	}
}
