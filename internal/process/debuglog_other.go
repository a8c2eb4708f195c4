//go:build !unix

package process

import (
	"os"
	"runtime"
)

func (d *debugLog) follow(pipe *os.File) {
	d.pipe = pipe
	go func() {
		for {
			n, err := pipe.Read(d.buffer[:])
			if err != nil {
				return
			}
			d.mu.Lock()
			d.keep(d.buffer[:n])
			d.mu.Unlock()
		}
	}()
}

// catchUp cannot look into the pipe here, so text may land on the next decision.
func (*debugLog) catchUp() { runtime.Gosched() }
