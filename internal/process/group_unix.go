//go:build unix

package process

import (
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
)

// programsStarted gives each program a number of its own.
var programsStarted atomic.Int64

// processGroup is a program and its children. Every signal to it may fail, because a process may have ended.
type processGroup struct {
	// leader is the program's own process. To the system, its negative means the whole group.
	leader int
	// mark is the value of childMark in its environment.
	mark string

	mu sync.Mutex
	// seen are its processes as the watcher last saw them. That includes children whose parent has gone.
	seen []int
}

func startGroup(cmd *exec.Cmd, _ Confinement) (*processGroup, error) {
	// The cleaner must be there before the first program is.
	cleanerInput()
	mark := strconv.FormatInt(programsStarted.Add(1), 10)
	cmd.SysProcAttr = groupAttributes()
	cmd.Env = append(cmd.Environ(), childMark+"="+mark)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &processGroup{leader: cmd.Process.Pid, mark: mark}, nil
}

func (g *processGroup) setSeen(pids []int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seen = pids
}

// walk calls visit for each of the program's processes, before it looks for that one's children.
func (g *processGroup) walk(visit func(pid int)) []int {
	g.mu.Lock()
	found := append([]int{g.leader}, g.seen...)
	g.mu.Unlock()

	var visited []int
	// The bound is for a program that makes children faster than they can be listed.
	for len(found) > 0 && len(visited) < 4*MaxProcesses {
		pid := found[0]
		found = found[1:]
		if slices.Contains(visited, pid) {
			continue
		}
		visit(pid)
		visited = append(visited, pid)
		found = append(found, childrenOf(pid)...)
	}
	return visited
}

func (g *processGroup) members() []int {
	return g.walk(func(int) {})
}

// suspend returns the processes that it has suspended.
func (g *processGroup) suspend() []int {
	_ = syscall.Kill(-g.leader, syscall.SIGSTOP)
	return g.walk(func(pid int) { _ = syscall.Kill(pid, syscall.SIGSTOP) })
}

func (g *processGroup) resume(suspended []int) {
	_ = syscall.Kill(-g.leader, syscall.SIGCONT)
	for _, pid := range suspended {
		_ = syscall.Kill(pid, syscall.SIGCONT)
	}
}

// kill ends the program and its children. They are suspended first, so that none can slip away meanwhile.
func (g *processGroup) kill() {
	for _, pid := range g.suspend() {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
	g.killChildren()
}

// killChildren ends whatever is left in the group. The watcher ends any that have left it.
func (g *processGroup) killChildren() {
	_ = syscall.Kill(-g.leader, syscall.SIGKILL)
}
