package network

import "golang.org/x/sys/cpu"

func (n *Network) forward(active []uint16, phase int) int32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(&n.rows, active, &n.output[phase])
	}
	return n.forwardGo(active, phase)
}

// forwardAVX2 is forwardGo for a list that is not empty.
//
//go:noescape
func forwardAVX2(rows *[Rows][8]row, active []uint16, output *[Channels]int16) int32
