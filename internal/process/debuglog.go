package process

import (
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
