package process

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// Starved reports whether a program that has just missed a limit was held up by
// a busy machine: it wants a core now, and has spent much of its time queueing for one.
func (p *Process) Starved(limit time.Duration) bool {
	all, leaders := takeCensus(), map[int]*Process{p.family.leader: p}
	for pid, member := range all {
		if ownerOf(member, leaders, all) == nil {
			continue
		}
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
		for _, thread := range threads {
			stat, _ := os.ReadFile(thread + "/stat")
			times, _ := os.ReadFile(thread + "/schedstat")
			var ran, queued time.Duration
			_, _ = fmt.Sscan(string(times), &ran, &queued)
			if runnable := bytes.HasPrefix(stat[bytes.LastIndexByte(stat, ')')+1:], []byte(" R")); runnable && queued > limit/5 && queued > ran/4 {
				return true
			}
		}
	}
	return false
}
