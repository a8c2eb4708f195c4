//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// family is a program and its children: here, a process group.
type family struct{ leader int }

func startFamily(cmd *exec.Cmd) (family, error) {
	janitor() // It must be there before the first program is.
	cmd.SysProcAttr, cmd.Env = groupAttributes(), append(cmd.Environ(), familyMark)
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid}, nil
}

func (f family) kill() {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL)
	// The leader may have moved to another group.
	_ = syscall.Kill(f.leader, syscall.SIGKILL)
}

// release ends the children that outlived the leader.
func (f family) release() { _ = syscall.Kill(-f.leader, syscall.SIGKILL) }
