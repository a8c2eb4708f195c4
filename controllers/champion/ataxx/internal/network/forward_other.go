//go:build !amd64

package network

// forward returns the network's output for some features, without the bias.
func (e *expert) forward(features []uint16, phase int) int32 {
	return e.forwardGo(features, phase)
}
