package machine

import (
	"fmt"
	"os"
	"sync"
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

// recently is how long a kill for want of memory is blamed for the end of a program.
const recently = 5 * time.Second

// memoryKills is the system's count of such kills, and when it was last seen to rise.
var memoryKills struct {
	sync.Mutex
	count   int64
	counted bool
	roseAt  time.Time
}

// KilledForMemory reports whether the system has recently run out of memory, and killed some process.
// It can tell the time of a kill only as closely as it is asked, so ask it often while programs run.
func KilledForMemory() bool {
	memoryKills.Lock()
	defer memoryKills.Unlock()
	count, err := procfs.ReadNumber("/proc/vmstat", "oom_kill")
	if err != nil {
		return false
	}
	if memoryKills.counted && count > memoryKills.count {
		memoryKills.roseAt = time.Now()
	}
	memoryKills.count = count
	memoryKills.counted = true
	return time.Since(memoryKills.roseAt) < recently
}
