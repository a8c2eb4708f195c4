package ataxx

import "sync/atomic"

// prefetch asks the processor to load a slot of the table into its cache, and does not wait for it.
// It is written in assembly, in prefetch_amd64.s.
//
//go:noescape
func prefetch(slot *atomic.Uint64)
