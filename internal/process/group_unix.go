//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// processGroup is a program and its children. The group has the number of its leader, which is the program.
type processGroup struct {
	leader int
}

func startGroup(cmd *exec.Cmd) (processGroup, error) {
	// The cleaner must be there before the first program is.
	cleanerInput()
	cmd.SysProcAttr = groupAttributes()
	cmd.Env = append(cmd.Environ(), childMark)
	if err := cmd.Start(); err != nil {
		return processGroup{}, err
	}
	return processGroup{leader: cmd.Process.Pid}, nil
}

// kill ends the program and its children. It is no error if they have ended already.
func (g processGroup) kill() {
	g.killChildren()
	// The leader may have moved to another group.
	_ = syscall.Kill(g.leader, syscall.SIGKILL)
}

// killChildren ends whatever is left in the group. To the system, a negative number means a whole group.
func (g processGroup) killChildren() {
	_ = syscall.Kill(-g.leader, syscall.SIGKILL)
}
