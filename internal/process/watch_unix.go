//go:build unix

package process

import (
	"fmt"
	"maps"
	"sync"
	"syscall"
	"time"

	"github.com/botcade/botcade/internal/machine"
)

// The caps are enforced by watching the programs. The system's resource limits would not do: they miss children,
// and they count address space, of which Go and Java reserve far more than they use.

// watched holds the programs that are running.
var watched = struct {
	sync.Mutex
	byLeader map[int]*Process
	// ended has the marks of the programs that have ended since the last check. Their children may be left.
	ended    map[string]bool
	checking bool
}{byLeader: map[int]*Process{}, ended: map[string]bool{}}

// processInfo is what the system says of one process.
type processInfo struct {
	parent, group int
	// memory is in bytes. It counts in full what is shared with other processes.
	memory int64
}

func watch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	watched.byLeader[p.group.leader] = p
	tellCleaner(watched.byLeader)
	if !watched.checking {
		watched.checking = true
		go keepChecking()
	}
}

func unwatch(p *Process) {
	watched.Lock()
	defer watched.Unlock()
	delete(watched.byLeader, p.group.leader)
	watched.ended[p.group.mark] = true
	tellCleaner(watched.byLeader)
}

// keepChecking runs for as long as there is a program to watch.
func keepChecking() {
	marks := map[int]string{}
	for {
		machine.KilledForMemory() // Asking now lets it tell later whether a kill is recent.
		time.Sleep(checkEvery)
		running, ended := takeWatched()
		if len(running) == 0 && len(ended) == 0 {
			return
		}
		all := listProcesses()
		marks = readMarks(all, marks)
		for pid, mark := range marks {
			if ended[mark] {
				killLeftover(pid, mark)
			}
		}
		for p, members := range findMembers(running, all, marks) {
			p.check(members, all)
		}
	}
}

// killLeftover ends a child that has outlived its program.
func killLeftover(pid int, mark string) {
	// An ended process that nobody has waited for is still listed, but has no environment any more.
	if markOf(pid) != mark {
		return
	}
	_ = syscall.Kill(pid, syscall.SIGKILL) // It may have just ended by itself.

	// The next check looks again, in case it has just had a child of its own.
	watched.Lock()
	defer watched.Unlock()
	watched.ended[mark] = true
}

func takeWatched() (running map[int]*Process, ended map[string]bool) {
	watched.Lock()
	defer watched.Unlock()
	running = maps.Clone(watched.byLeader)
	ended = watched.ended
	watched.ended = map[string]bool{}
	watched.checking = len(running) > 0 || len(ended) > 0
	return running, ended
}

// readMarks returns the childMark of each process, or "". It reads only those that were not there last time.
func readMarks(all map[int]processInfo, last map[int]string) map[int]string {
	marks := make(map[int]string, len(all))
	for pid := range all {
		mark, known := last[pid]
		if !known {
			mark = markOf(pid)
		}
		marks[pid] = mark
	}
	return marks
}

// findMembers sorts the machine's processes by the program that they belong to.
func findMembers(byLeader map[int]*Process, all map[int]processInfo, marks map[int]string) map[*Process][]int {
	byMark := map[string]*Process{}
	for _, p := range byLeader {
		byMark[p.group.mark] = p
	}
	members := map[*Process][]int{}
	for pid := range all {
		// A list that was made while processes came and went may hold a cycle, so the climb is bounded.
		ancestor := pid
		for range 2 * MaxProcesses {
			owner := byLeader[all[ancestor].group]
			if owner == nil {
				owner = byMark[marks[ancestor]]
			}
			if owner != nil {
				members[owner] = append(members[owner], pid)
			}
			ancestor = all[ancestor].parent
			if owner != nil || ancestor == 0 {
				break
			}
		}
	}
	return members
}

// check ends a program that has broken a cap.
func (p *Process) check(members []int, all map[int]processInfo) {
	p.group.setSeen(members)
	memoryCap := p.confinement.MemoryCap()
	switch {
	case len(members) > MaxProcesses+p.sandboxProcesses():
		p.killFor(fmt.Sprintf("the program was ended for running more than %d processes", MaxProcesses))
	case usesMoreThan(memoryCap, members, all):
		p.killFor(fmt.Sprintf("the program was ended for using more than %d MB of memory; --memory allows more",
			memoryCap>>20))
	case p.confinement.Sandbox && scratchUsed(p.group.leader) > MaxScratch:
		p.killFor(fmt.Sprintf("the program was ended for having more than %d MB of files", MaxScratch>>20))
	case p.keepSuspended() > maxStolen:
		p.killFor("the program was ended for resuming itself while it was not being asked; --ponder allows that")
	}
}

func usesMoreThan(memoryCap int64, members []int, all map[int]processInfo) bool {
	var roughly int64
	for _, pid := range members {
		roughly += all[pid].memory
	}
	if roughly <= memoryCap {
		return false
	}
	// Only now is the slow count needed, in which a page that several processes share is split between them.
	var exactly int64
	for _, pid := range members {
		exactly += shareOfMemory(pid, all[pid].memory)
	}
	return exactly > memoryCap
}

// keepSuspended suspends a paused program again, with any children that have only just been found.
// It returns how much processor time the program has had in all its pauses.
func (p *Process) keepSuspended() time.Duration {
	pause := &p.pause
	pause.mu.Lock()
	defer pause.mu.Unlock()
	if pause.suspended == nil {
		return pause.stolen
	}
	if pause.ranAtLastCheck > 0 {
		pause.stolen += max(0, machine.UsageOf(pause.suspended).Ran-pause.ranAtLastCheck)
	}
	p.suspend()
	pause.ranAtLastCheck = machine.UsageOf(pause.suspended).Ran
	return pause.stolen
}
