//go:build !amd64

package network

func (n *Network) forward(active []uint16, phase int) int32 { return n.forwardGo(active, phase) }
