package process

import (
	"os"
	"sync"
)

// maxDebug is more than the referee keeps of one decision, so that it notices the excess and says so.
const maxDebug = 16 << 10

// debugLog reads a program's standard error all the time, so that the program is never held up by a full pipe.
// It keeps the start of what has come since the last take, and drops the rest.
type debugLog struct {
	mu     sync.Mutex
	pipe   *os.File
	text   []byte
	buffer [8 << 10]byte
}

// keep must be called with the lock held.
func (d *debugLog) keep(text []byte) {
	room := maxDebug - len(d.text)
	d.text = append(d.text, text[:min(len(text), room)]...)
}

func (d *debugLog) take() string {
	d.catchUp()
	d.mu.Lock()
	defer d.mu.Unlock()
	text := string(d.text)
	d.text = d.text[:0]
	return text
}
