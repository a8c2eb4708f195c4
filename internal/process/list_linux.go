package process

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const checkEvery = 100 * time.Millisecond

// Places among the fields that statFields returns. The manual page proc_pid_stat(5) lists them all.
const (
	stateField         = 0
	parentField        = 1
	groupField         = 2
	residentPagesField = 21
)

// groupAttributes also takes the terminal away, and has the kernel end the program if the referee is killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// listProcesses returns the machine's processes by number. One that ends meanwhile is left out.
func listProcesses() map[int]processInfo {
	all := map[int]processInfo{}
	entries, err := os.ReadDir("/proc")
	if err != nil {
		return all
	}
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if info, err := readProcessInfo("/proc/" + entry.Name()); err == nil {
			all[pid] = info
		}
	}
	return all
}

func readProcessInfo(dir string) (processInfo, error) {
	fields, err := statFields(dir)
	if err != nil {
		return processInfo{}, err
	}
	parent, parentErr := strconv.Atoi(fields[parentField])
	group, groupErr := strconv.Atoi(fields[groupField])
	pages, pagesErr := strconv.Atoi(fields[residentPagesField])
	info := processInfo{parent: parent, group: group, memory: pages * os.Getpagesize()}
	return info, errors.Join(parentErr, groupErr, pagesErr)
}

// statFields reads the stat file in a process's or a thread's folder. It returns the fields after the name, which
// is in brackets and may hold spaces.
func statFields(dir string) ([]string, error) {
	stat, err := os.ReadFile(dir + "/stat")
	if err != nil {
		return nil, err
	}
	afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
	fields := strings.Fields(string(afterName))
	if len(fields) <= residentPagesField {
		return nil, errors.New(dir + "/stat is incomplete")
	}
	return fields, nil
}
