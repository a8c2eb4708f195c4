package main

import "golang.org/x/sys/cpu"

// vectorBytes is the size of a vector. A float32 takes four bytes.
const vectorBytes = 4 * len(vector{}) //nolint:unused // The assembly uses it.

func init() {
	if cpu.X86.HasAVX2 {
		gather = gatherAVX2
		scatter = scatterAVX2
	}
}

// gatherAVX2 is gatherGo in assembly, in vector_amd64.s. It needs at least one feature.
//
//go:noescape
func gatherAVX2(rows *table, features []symmetricForms, sums *hiddenLayer)

// scatterAVX2 is scatterGo in assembly, in vector_amd64.s. It needs at least one feature.
//
//go:noescape
func scatterAVX2(rows *table, features []symmetricForms, gradients *hiddenLayer)
