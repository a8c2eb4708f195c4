//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// checkEvery is longer than on Linux, because each check starts ps.
const checkEvery = 500 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true}
}

// listProcesses returns the machine's processes by number. If ps fails, the list is empty until the next check.
func listProcesses() map[int]processInfo {
	all := map[int]processInfo{}
	table, err := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=").Output()
	if err != nil {
		return all
	}
	for row := range strings.Lines(string(table)) {
		var pid, parent, group int
		var kilobytes int64
		if _, err := fmt.Sscan(row, &pid, &parent, &group, &kilobytes); err == nil {
			all[pid] = processInfo{parent: parent, group: group, memory: kilobytes << 10}
		}
	}
	return all
}

// This system has no quick way to tell the rest, so the watcher makes do with what ps says.
func childrenOf(int) []int                   { return nil }
func markOf(int) string                      { return "" }
func shareOfMemory(_ int, whole int64) int64 { return whole }
func scratchUsed(int) int64                  { return 0 }
