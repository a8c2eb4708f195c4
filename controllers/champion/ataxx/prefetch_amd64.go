package ataxx

import "sync/atomic"

// prefetch starts to load a slot, and does not wait for it.
//
//go:noescape
func prefetch(slot *atomic.Uint64)
