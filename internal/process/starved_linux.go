package process

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Starved reports whether a program that has just missed a limit was held up by a busy machine.
func (p *Process) Starved(limit time.Duration) bool {
	all := listProcesses()
	onlyThis := map[int]*Process{p.group.leader: p}
	for pid, info := range all {
		if ownerOf(info, onlyThis, all) == nil {
			continue
		}
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid)) // It fails only for a malformed pattern.
		for _, thread := range threads {
			if threadStarved(thread, limit) {
				return true
			}
		}
	}
	return false
}

// threadStarved reports whether a thread wants a core now, and has spent much of its life waiting for one.
func threadStarved(dir string, limit time.Duration) bool {
	fields, err := statFields(dir)
	if err != nil || fields[stateField] != "R" {
		return false
	}
	times, err := os.ReadFile(dir + "/schedstat")
	if err != nil {
		return false
	}
	var ran, waited time.Duration
	if _, err := fmt.Sscan(string(times), &ran, &waited); err != nil {
		return false
	}
	return waited > limit/5 && waited > ran/4
}
