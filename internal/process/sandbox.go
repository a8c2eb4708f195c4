package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/machine"
)

// These are paths inside a sandbox.
const (
	// originalFiles shows a Command's Files, and copiedFiles is the copy in which the program starts.
	originalFiles = "/botcade-entry"
	copiedFiles   = "/tmp/botcade-entry"
)

// sandboxScratchDirs are the folders that a sandbox can write to. Python's multiprocessing needs the second.
var sandboxScratchDirs = []string{"/tmp", "/dev/shm"}

// startScript runs inside the sandbox. It writes a line to descriptor 3 once all is ready, and then becomes the
// program. So setting up is never on a bot's clock, and a failure to set up is never taken for a bot's crash.
const (
	startScript = `echo >&3 && exec "$@" 3>&-`
	copyScript  = `cp -R ` + originalFiles + `/. . && ` + startScript
)

// appArmorSetting is 1 where AppArmor keeps ordinary programs from making a sandbox, as on Ubuntu 24.04.
var appArmorSetting = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns"

const appArmorCure = `AppArmor forbids it. To allow it, run:
  printf 'abi <abi/4.0>,\nprofile bwrap %s flags=(unconfined) {\n  userns,\n}\n' | sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser -r /etc/apparmor.d/bwrap`

// CheckSandbox says why the sandbox does not work on this machine. It returns nil if it does.
// machine.Failed tells whether that is only for now, because the machine has run out of something.
func CheckSandbox(ctx context.Context) error {
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return errors.New("bubblewrap is not installed; it runs only on Linux, where the package has that name")
	}
	trial := Command{Args: []string{"true"}, Confinement: Confinement{Sandbox: true}}
	err = Run(ctx, trial, time.Minute)
	var refusal *sandboxRefusal
	if !errors.As(err, &refusal) {
		return err
	}
	setting, err := os.ReadFile(appArmorSetting)
	if err == nil && strings.TrimSpace(string(setting)) == "1" {
		return fmt.Errorf("bubblewrap does not work here (%s): "+appArmorCure, refusal.complaint, bwrap)
	}
	return fmt.Errorf("bubblewrap does not work here: %s", refusal.complaint)
}

// sandboxRefusal means that bubblewrap started, but did not get as far as the program.
type sandboxRefusal struct {
	complaint string
}

func (r *sandboxRefusal) Error() string {
	return r.complaint
}

func (p *Process) launchSandbox() (ready *os.File, err error) {
	ready, childEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childEnd.Close()
	p.cmd.ExtraFiles = []*os.File{childEnd}
	p.group, err = startGroup(p.cmd, p.confinement)
	if err != nil {
		return nil, errors.Join(machine.Errorf("cannot start the sandbox: %w", err), ready.Close())
	}
	return ready, nil
}

// waitForSandbox stops the process if the sandbox cannot be set up.
func (p *Process) waitForSandbox(ready *os.File) error {
	defer ready.Close()
	if _, err := ready.Read(make([]byte, 1)); err == nil {
		return nil
	}
	p.Stop(time.Second)
	refusal := &sandboxRefusal{complaint: strings.TrimSpace(p.Debug())}
	return machine.Errorf("the sandbox could not be set up: %w", refusal)
}

// sandboxArgs returns bubblewrap's arguments. They use nothing that version 0.6.1 lacks.
func (c Command) sandboxArgs() []string {
	args := []string{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv"}
	args = append(args, "--proc", "/proc", "--dev", "/dev")
	for _, dir := range sandboxScratchDirs {
		args = append(args, "--tmpfs", dir)
	}
	args = append(args, c.mountArgs()...)
	args = append(args, c.offerArgs()...)

	dir := "/tmp"
	script := startScript
	if c.Dir != "" {
		dir = c.Dir
	}
	if c.Files != "" {
		dir = copiedFiles
		script = copyScript
		args = append(args, "--ro-bind", c.Files, originalFiles, "--dir", copiedFiles)
	}
	settings := []string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8"}
	for _, setting := range append(settings, c.Env...) {
		name, value, _ := strings.Cut(setting, "=")
		args = append(args, "--setenv", name, value)
	}
	args = append(args, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", dir)
	args = append(args, "--", "/bin/sh", "-c", script, "sandbox")
	return append(args, c.Args...)
}
