package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Confinement is how far a program is kept from the rest of the machine.
type Confinement struct {
	// Scratch gives it an empty working folder of its own.
	Scratch bool
	// Sandbox runs it under bubblewrap, with a scratch folder, no network, and
	// no files but the system's and those of its Command.
	Sandbox bool
	// Hidden are paths that it must not see even if they lie among the system's.
	Hidden []string
}

// maxScratch is what a sandboxed program may write.
const maxScratch = 256 << 20

var systemPaths = []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime"}

// prepare returns the command to start, and a folder to remove afterwards.
func (c Command) prepare() (cmd *exec.Cmd, scratch string, err error) {
	if c.Sandbox {
		return exec.Command("bwrap", c.sandboxArgs()...), "", nil
	}
	cmd = exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env = c.Dir, append(os.Environ(), c.Env...)
	if c.Scratch && c.Dir == "" {
		scratch, err = os.MkdirTemp("", "botcade-scratch-")
		cmd.Dir, cmd.Env = scratch, append(cmd.Env, "TMPDIR="+scratch, "TEMP="+scratch, "TMP="+scratch)
	}
	return cmd, scratch, err
}

func (c Command) sandboxArgs() []string {
	args := []string{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv", "--proc", "/proc", "--dev", "/dev", "--size", strconv.Itoa(maxScratch), "--tmpfs", "/tmp"}
	system, _ := filepath.Glob("/etc/java*")
	system = append(system, systemPaths...)
	for _, path := range system {
		args = append(args, "--ro-bind-try", path, path)
	}
	for _, path := range c.Hidden {
		path, _ = filepath.Abs(path)
		path, _ = filepath.EvalSymlinks(path)
		info, err := os.Stat(path)
		switch {
		case err != nil || !slices.ContainsFunc(system, func(root string) bool { return strings.HasPrefix(path, root+"/") }):
		case info.IsDir():
			args = append(args, "--size", "4096", "--tmpfs", path)
		default:
			args = append(args, "--ro-bind", os.DevNull, path)
		}
	}
	for _, path := range c.Reads {
		args = append(args, "--ro-bind", path, path)
	}
	for _, path := range c.Writes {
		args = append(args, "--bind", path, path)
	}
	for _, setting := range append([]string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8"}, c.Env...) {
		name, value, _ := strings.Cut(setting, "=")
		args = append(args, "--setenv", name, value)
	}
	args = append(args, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", cmp.Or(c.Dir, "/tmp"), "--")
	return append(args, c.Args...)
}

// CheckSandbox says why the sandbox does not work here, if it does not.
func CheckSandbox(ctx context.Context) error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return errors.New("bubblewrap is not installed; it runs only on Linux, where the package has that name")
	}
	if output, err := Run(ctx, Command{Args: []string{"true"}, Confinement: Confinement{Sandbox: true}}, time.Minute); err != nil {
		return fmt.Errorf("bubblewrap does not work here: %s", cmp.Or(output, err.Error()))
	}
	return nil
}

// Run runs a tool to its end, under the same caps as a bot, and returns the start of its standard error.
func Run(ctx context.Context, c Command, limit time.Duration) (string, error) {
	p, err := Start(c)
	if err != nil {
		return "", err
	}
	p.CloseInput()
	for deadline := time.Now().Add(limit); err == nil; {
		_, err = p.Read(ctx, deadline)
	}
	switch {
	case errors.Is(err, ErrLate):
		err = fmt.Errorf("it took more than %v", limit)
	case !errors.Is(err, io.EOF):
	case p.awaitExit(time.Second) && p.cmd.ProcessState.Success():
		err = nil
	default:
		err = errors.New(p.Ending())
	}
	p.Stop(0)
	return strings.TrimSpace(p.Debug()), err
}
