//go:build !linux

package machine

// UsageOf knows nothing on this system.
func UsageOf([]int) Usage {
	return Usage{}
}

// KilledForMemory cannot be known on this system.
func KilledForMemory() bool {
	return false
}
