package process

import (
	"os"
	"sync"
)

// maxDebug is more than the referee keeps, so that it notices the excess and says so.
const maxDebug = 16 << 10

// debugLog drains standard error and keeps the start of what came since the last take.
type debugLog struct {
	mu     sync.Mutex
	pipe   *os.File
	text   []byte
	buffer [8 << 10]byte
}

// keep needs the lock.
func (d *debugLog) keep(text []byte) {
	d.text = append(d.text, text[:min(len(text), maxDebug-len(d.text))]...)
}

func (d *debugLog) take() string {
	d.catchUp()
	d.mu.Lock()
	defer d.mu.Unlock()
	text := string(d.text)
	d.text = d.text[:0]
	return text
}
