//go:build !amd64

package ataxx

import "sync/atomic"

func prefetch(*atomic.Uint64) {}
