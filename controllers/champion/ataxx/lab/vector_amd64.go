package main

import "golang.org/x/sys/cpu"

const vectorBytes = 4 * len(vector{}) //nolint:unused // The assembly uses it.

var gather, scatter = gatherGo, scatterGo

func init() {
	if cpu.X86.HasAVX2 {
		gather, scatter = gatherAVX2, scatterAVX2
	}
}

// These need at least one feature.

//go:noescape
func gatherAVX2(rows *table, features []views, sums *[8]vector)

//go:noescape
func scatterAVX2(rows *table, features []views, gradients *[8]vector)
