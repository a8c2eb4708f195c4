package process

import (
	"errors"
	"io/fs"
	"syscall"
	"time"

	"github.com/botcade/botcade/internal/machine/procfs"
)

const checkEvery = 100 * time.Millisecond

// groupAttributes also takes the terminal away, and has the kernel end the program if the referee is killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// listProcesses returns the machine's processes by number. One that ends meanwhile is left out.
func listProcesses() map[int]processInfo {
	all := map[int]processInfo{}
	for _, pid := range procfs.Processes() {
		if stat, err := procfs.ReadStat(procfs.Dir(pid)); err == nil {
			all[pid] = processInfo{parent: stat.Parent, group: stat.Group, memory: stat.Memory}
		}
	}
	return all
}

func childrenOf(pid int) []int {
	return procfs.Children(pid)
}

func markOf(pid int) string {
	return procfs.Setting(pid, childMark)
}

// shareOfMemory returns a process's own memory, and its part of what it shares. whole counts all of that.
func shareOfMemory(pid int, whole int64) int64 {
	kilobytes, err := procfs.ReadNumber(procfs.Dir(pid)+"/smaps_rollup", "Pss:")
	switch {
	case errors.Is(err, fs.ErrPermission):
		// A process can hide its details, but gains nothing by that.
		return whole
	case err != nil:
		return 0 // It has ended.
	default:
		return kilobytes << 10
	}
}

// scratchUsed returns how many bytes lie in the folders that a sandbox can write to.
// bubblewrap could cap them itself, but only from version 0.7, which Ubuntu 22.04 does not have.
func scratchUsed(bubblewrap int) int64 {
	var used int64
	for _, inside := range procfs.Children(bubblewrap) {
		root := procfs.Dir(inside) + "/root"
		// Until the sandbox is set up, these paths still lead to the machine's own folders.
		if len(procfs.Children(inside)) == 0 {
			continue
		}
		for _, dir := range sandboxScratchDirs {
			var folder syscall.Statfs_t
			if err := syscall.Statfs(root+dir, &folder); err == nil {
				used += int64((folder.Blocks - folder.Bfree) * uint64(folder.Bsize))
			}
		}
	}
	return used
}
