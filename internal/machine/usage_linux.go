package machine

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/botcade/botcade/internal/machine/procfs"
)

// UsageOf reads the usage of some processes. It leaves out any that have ended.
func UsageOf(pids []int) Usage {
	var usage Usage
	for _, pid := range pids {
		if stat, err := procfs.ReadStat(procfs.Dir(pid)); err == nil {
			usage.ranEver += time.Duration(stat.Ticks) * coarseStep
		}
		for _, thread := range procfs.Threads(pid) {
			usage.addThread(thread)
		}
	}
	return usage
}

func (u *Usage) addThread(dir string) {
	times, err := os.ReadFile(dir + "/schedstat")
	if err != nil {
		return
	}
	var ran, waited time.Duration
	if _, err := fmt.Sscan(string(times), &ran, &waited); err != nil {
		return
	}
	u.Ran += ran
	u.waited += waited
	if stat, err := procfs.ReadStat(dir); err == nil && stat.Runnable {
		u.Runnable = true
	}
}

// knownMemoryKills counts the processes that the system had killed for want of memory, when it was last asked.
var knownMemoryKills atomic.Int64

func init() {
	KilledForMemory()
}

// KilledForMemory reports whether the system has run out of memory, and killed some process, since the last call.
func KilledForMemory() bool {
	kills, err := procfs.ReadNumber("/proc/vmstat", "oom_kill")
	return err == nil && knownMemoryKills.Swap(kills) < kills
}
