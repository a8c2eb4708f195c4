//go:build !amd64

package ataxx

import "sync/atomic"

// prefetch does nothing on these processors. It would only make the search a little faster.
func prefetch(*atomic.Uint64) {}
