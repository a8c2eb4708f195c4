package process

import (
	"bytes"
	"os"
	"slices"
	"sync"
)

// maxDebug is more than the referee keeps of one decision, so that it notices the excess and says so.
const maxDebug = 16 << 10

// debugLog reads a program's standard error all the time, so that the program is never held up by a full pipe.
// It keeps the start and the end of what has come since the last take, as a traceback's last lines matter most.
type debugLog struct {
	mu     sync.Mutex
	pipe   *os.File
	text   []byte
	buffer [8 << 10]byte
}

// keep must be called with the lock held.
func (d *debugLog) keep(text []byte) {
	d.text = append(d.text, text...)
	if excess := len(d.text) - maxDebug; excess > 0 {
		d.text = slices.Delete(d.text, maxDebug/2, maxDebug/2+excess)
	}
}

func (d *debugLog) take() string {
	d.catchUp()
	d.mu.Lock()
	defer d.mu.Unlock()
	text := string(d.text)
	d.text = d.text[:0]
	return text
}

// peek returns the whole lines at the start of what the next take will return. It leaves out what keep may yet cut.
func (d *debugLog) peek() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	start := d.text[:min(len(d.text), maxDebug/2)]
	return string(start[:bytes.LastIndexByte(start, '\n')+1])
}

// Peephole lets another goroutine read a program's debug text while an answer is awaited.
type Peephole struct {
	mu      sync.Mutex
	running *Process
}

// Open shows a program's text, until Shut.
func (p *Peephole) Open(running *Process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running = running
}

// Shut must come before the program's Debug, or text of its next decision could show.
func (p *Peephole) Shut() {
	p.Open(nil)
}

// Peek returns the first lines of the text that Debug will return. It is empty while the peephole is shut.
func (p *Peephole) Peek() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running == nil {
		return ""
	}
	return p.running.debug.peek()
}
