package network

import "golang.org/x/sys/cpu"

// forward returns the network's output for some features, without the bias.
// It uses the processor's AVX2 instructions if it has them, which add 16 weights at once.
func (e *expert) forward(features []uint16, phase int) int32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(&e.rows, features, &e.output[phase])
	}
	return e.forwardGo(features, phase)
}

// forwardAVX2 is forwardGo in assembly, in forward_amd64.s. It needs at least one feature.
//
//go:noescape
func forwardAVX2(rows *[FeatureCount][Symmetries]row, features []uint16, output *[Channels]int16) int32
