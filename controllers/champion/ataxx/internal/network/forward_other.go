//go:build !amd64

package network

// forward returns the network's output for some features, without the bias.
func (n *Network) forward(features []uint16, phase int) int32 {
	return n.forwardGo(features, phase)
}
