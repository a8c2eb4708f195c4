package process

import (
	"errors"
	"os/exec"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// processGroup is a program and its children, held in a job object. Windows itself enforces the caps, and ends the
// job when the referee ends, however that happens.
type processGroup struct {
	endJob func()
}

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func startGroup(cmd *exec.Cmd, confinement Confinement) (*processGroup, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	// Closing the handle ends the job as well, so a failure of either call leaves nothing to do.
	endJob := sync.OnceFunc(func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	})
	if err := startInJob(cmd, job, confinement.MemoryCap()); err != nil {
		endJob()
		return nil, err
	}
	return &processGroup{endJob: endJob}, nil
}

func (g *processGroup) kill()         { g.endJob() }
func (g *processGroup) killChildren() { g.endJob() }

// Programs are not paused on Windows.
func (*processGroup) members() []int { return nil }
func (*processGroup) suspend() []int { return nil }
func (*processGroup) resume([]int)   {}

func startInJob(cmd *exec.Cmd, job windows.Handle, memory int64) error {
	if err := setCaps(job, memory); err != nil {
		return err
	}
	// The program starts suspended, so that it cannot have a child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return err
	}
	if err := joinJobAndResume(job, cmd.Process.Pid); err != nil {
		return errors.Join(err, cmd.Process.Kill(), cmd.Process.Release())
	}
	return nil
}

func setCaps(job windows.Handle, memory int64) error {
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(memory)}
	limits.BasicLimitInformation.ActiveProcessLimit = MaxProcesses
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_JOB_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return err
}

func joinJobAndResume(job windows.Handle, pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	status, _, _ := resumeProcess.Call(uintptr(process))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// There is nothing to watch, since Windows enforces the caps.
func watch(*Process)   {}
func unwatch(*Process) {}
