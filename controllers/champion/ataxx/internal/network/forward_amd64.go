package network

import "golang.org/x/sys/cpu"

func forward(rows *[Rows][hidden]int16, active []uint16, output *[hidden]int16) int32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(rows, active, output)
	}
	return forwardGo(rows, active, output)
}

// forwardAVX2 is forwardGo for a list that is not empty.
//
//go:noescape
func forwardAVX2(rows *[Rows][hidden]int16, active []uint16, output *[hidden]int16) int32
