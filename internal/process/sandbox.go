package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxScratch is how much a sandboxed program may write.
const maxScratch = 256 << 20

// CheckSandbox says why the sandbox does not work on this machine. It returns nil if it does.
func CheckSandbox(ctx context.Context) error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return errors.New("bubblewrap is not installed; it runs only on Linux, where the package has that name")
	}
	trial := Command{Args: []string{"true"}, Confinement: Confinement{Sandbox: true}}
	if err := Run(ctx, trial, time.Minute); err != nil {
		return fmt.Errorf("bubblewrap does not work here: %w", err)
	}
	return nil
}

// systemPaths returns what every sandbox shows.
func systemPaths() []string {
	paths, _ := filepath.Glob("/etc/java*") // It fails only for a malformed pattern.
	return append(paths, "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
		"/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime")
}

// sandboxArgs returns bubblewrap's arguments. Their order matters: a later mount covers an earlier one.
func (c Command) sandboxArgs() []string {
	args := []string{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv"}
	args = append(args, "--proc", "/proc", "--dev", "/dev")
	args = append(args, "--size", strconv.Itoa(maxScratch), "--tmpfs", "/tmp")
	system := systemPaths()
	for _, path := range system {
		args = append(args, "--ro-bind-try", path, path)
	}
	for _, path := range c.Hidden {
		args = append(args, hideArgs(path, system)...)
	}
	for _, path := range c.Reads {
		args = append(args, "--ro-bind", path, path)
	}
	for _, path := range c.Writes {
		args = append(args, "--bind", path, path)
	}
	settings := []string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8"}
	for _, setting := range append(settings, c.Env...) {
		name, value, _ := strings.Cut(setting, "=")
		args = append(args, "--setenv", name, value)
	}
	dir := c.Dir
	if dir == "" {
		dir = "/tmp"
	}
	args = append(args, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", dir, "--")
	return append(args, c.Args...)
}

// hideArgs covers a path with something empty, if it exists and lies inside one of the folders that are shown.
func hideArgs(path string, shown []string) []string {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	holdsPath := func(folder string) bool { return strings.HasPrefix(path, folder+"/") }
	if err != nil || !slices.ContainsFunc(shown, holdsPath) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return []string{"--size", "4096", "--tmpfs", path}
	}
	return []string{"--ro-bind", os.DevNull, path}
}
