//go:build !linux

package process

import "time"

// Starved cannot be known here.
func (*Process) Starved(time.Duration) bool { return false }
