//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const patrolEvery = 500 * time.Millisecond

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func takeCensus() map[int]census {
	all := map[int]census{}
	table, _ := exec.Command("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=").Output()
	for row := range strings.Lines(string(table)) {
		var pid, parent, group, kilobytes int
		if _, err := fmt.Sscan(row, &pid, &parent, &group, &kilobytes); err == nil {
			all[pid] = census{parent, group, kilobytes << 10}
		}
	}
	return all
}
