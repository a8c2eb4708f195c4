//go:build unix

package process

import (
	"fmt"
	"maps"
	"sync"
	"time"
)

// The caps are enforced by watching the programs. The system's resource limits would not do: they miss children,
// and they count address space, of which Go and Java reserve far more than they use.

// watched holds the programs that are running. byLeader is nil while no goroutine is checking them.
var watched struct {
	sync.Mutex
	byLeader map[int]*Process
}

// processInfo is what the system says of one process.
type processInfo struct {
	parent, group int
	// memory is in bytes.
	memory int
}

func watch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	if watched.byLeader == nil {
		watched.byLeader = map[int]*Process{}
		go keepChecking()
	}
	watched.byLeader[p.group.leader] = p
	tellCleaner(watched.byLeader)
}

func unwatch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	delete(watched.byLeader, p.group.leader)
	tellCleaner(watched.byLeader)
}

// keepChecking runs for as long as there is a program to watch.
func keepChecking() {
	for {
		time.Sleep(checkEvery)
		byLeader := stillWatched()
		if byLeader == nil {
			return
		}
		enforceCaps(byLeader, listProcesses())
	}
}

// stillWatched returns a copy of the watched programs. If there are none, it returns nil, and the checking ends.
func stillWatched() map[int]*Process {
	watched.Lock()
	defer watched.Unlock()
	if len(watched.byLeader) == 0 {
		watched.byLeader = nil
	}
	return maps.Clone(watched.byLeader)
}

func enforceCaps(byLeader map[int]*Process, all map[int]processInfo) {
	memory := map[*Process]int{}
	count := map[*Process]int{}
	for _, info := range all {
		if p := ownerOf(info, byLeader, all); p != nil {
			memory[p] += info.memory
			count[p]++
		}
	}
	for p := range count {
		switch {
		case memory[p] > MaxMemory:
			p.killFor(fmt.Sprintf("the program was ended for using more than %d MB of memory", MaxMemory>>20))
		case count[p] > MaxProcesses:
			p.killFor(fmt.Sprintf("the program was ended for running more than %d processes", MaxProcesses))
		}
	}
}

// ownerOf returns the program whose group holds a process or one of its ancestors, or nil.
func ownerOf(info processInfo, byLeader map[int]*Process, all map[int]processInfo) *Process {
	// A list that was made while processes came and went may hold a cycle, so the climb is bounded.
	for range 2 * MaxProcesses {
		if info.parent == 0 {
			break
		}
		if p := byLeader[info.group]; p != nil {
			return p
		}
		info = all[info.parent]
	}
	return nil
}
