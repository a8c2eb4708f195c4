package build

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/machine/procfs"
	"github.com/botcade/botcade/internal/process"
)

const (
	// buildTime is how long one step of a build may compute or sleep. Waiting for a core does not count.
	buildTime = 2 * time.Minute
	// longestWait is how long a step may last on the busiest machine.
	longestWait = time.Hour
	// checksInLimit is how often a step's use of the processor is read within its limit.
	checksInLimit = 120
	// stepMark is the setting in the environment by which a step's processes are known.
	stepMark = "BOTCADE_BUILD"
)

// runStep runs one step of a build in its Dir. However busy the machine is, the step gets its whole limit.
func runStep(ctx context.Context, step process.Command, limit time.Duration) error {
	step.Env = slices.Concat(step.Env, []string{stepMark + "=" + step.Dir})
	stepCtx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() { stop(watchStep(stepCtx, step.Dir, limit)) }()

	// The limit given here is never reached, as the watch ends the step first.
	err := process.Run(stepCtx, step, 2*longestWait)
	if err != nil && stepCtx.Err() != nil && ctx.Err() == nil {
		return context.Cause(stepCtx)
	}
	return err
}

// watchStep returns why a step must end, or nil once it has ended by itself.
func watchStep(ctx context.Context, mark string, limit time.Duration) error {
	period := limit / checksInLimit
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	var charged, ranBefore time.Duration
	for lasted := time.Duration(0); lasted < longestWait; lasted += period {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		ran, wantsCore := usageOfStep(mark)
		charged += chargeFor(period, ran-ranBefore, wantsCore)
		ranBefore = ran
		if charged >= limit {
			return fmt.Errorf("it took more than %v", limit)
		}
	}
	return machine.Errorf("the machine is too busy to finish a build; stop its other work")
}

// chargeFor returns how much of a period counts. A step that wants a core pays for the processor time that it got. One
// that sleeps pays for the whole period, as does every step on a system that tells neither.
func chargeFor(period, ran time.Duration, wantsCore bool) time.Duration {
	if !wantsCore {
		return period
	}
	return min(max(ran, 0), period)
}

// usageOfStep returns the processor time of a step's processes, with that of their children that have ended.
func usageOfStep(mark string) (ran time.Duration, wantsCore bool) {
	const tick = 10 * time.Millisecond
	var pids []int
	for _, pid := range procfs.Processes() {
		if procfs.Setting(pid, stepMark) != mark {
			continue
		}
		// A process that has just ended is counted with its parent from now on.
		if stat, err := procfs.ReadStat(procfs.Dir(pid)); err == nil {
			pids = append(pids, pid)
			ran += time.Duration(stat.Ticks) * tick
		}
	}
	return ran, machine.UsageOf(pids).Runnable
}
