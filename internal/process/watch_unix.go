//go:build unix

package process

import (
	"fmt"
	"maps"
	"sync"
	"time"
)

// The caps are watched, not set as resource limits: those count address space,
// of which Go and Java reserve far more than they use, and they miss children.
var watched struct {
	sync.Mutex
	byLeader map[int]*Process
}

// census is one process of the machine.
type census struct{ parent, group, memory int }

func watch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	if watched.byLeader == nil {
		watched.byLeader = map[int]*Process{}
		go patrol()
	}
	watched.byLeader[p.family.leader] = p
	briefJanitor()
}

func unwatch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	delete(watched.byLeader, p.family.leader)
	briefJanitor()
}

// patrol runs for as long as there is a program to watch.
func patrol() {
	for {
		time.Sleep(patrolEvery)
		watched.Lock()
		leaders := maps.Clone(watched.byLeader)
		if len(leaders) == 0 {
			watched.byLeader = nil
			watched.Unlock()
			return
		}
		watched.Unlock()
		enforceCaps(leaders, takeCensus())
	}
}

func enforceCaps(leaders map[int]*Process, all map[int]census) {
	memory, count := map[*Process]int{}, map[*Process]int{}
	for _, member := range all {
		if p := ownerOf(member, leaders, all); p != nil {
			memory[p] += member.memory
			count[p]++
		}
	}
	for p := range count {
		switch {
		case memory[p] > MaxMemory:
			p.condemn(fmt.Sprintf("the program was ended for using more than %d MB of memory", MaxMemory>>20))
		case count[p] > MaxProcesses:
			p.condemn(fmt.Sprintf("the program was ended for running more than %d processes", MaxProcesses))
		}
	}
}

// ownerOf finds the program whose group holds a process or one of its ancestors.
func ownerOf(member census, leaders map[int]*Process, all map[int]census) *Process {
	// The depth is bounded because a census taken while processes come and go may hold a cycle.
	for depth := 0; member.parent > 0 && depth < 2*MaxProcesses; depth++ {
		if p := leaders[member.group]; p != nil {
			return p
		}
		member = all[member.parent]
	}
	return nil
}
