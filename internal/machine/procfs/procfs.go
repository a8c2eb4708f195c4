// Package procfs reads what Linux tells of its processes under /proc. A process may end at any moment, so the
// functions that list things leave out what they cannot read.
package procfs

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// Places among the fields of a stat file that follow the name. The manual page proc_pid_stat(5) lists them all.
const (
	stateField      = 0
	parentField     = 1
	groupField      = 2
	firstTicksField = 11
	lastTicksField  = 14
	pagesField      = 21
)

// Stat is a process's or a thread's state.
type Stat struct {
	Runnable      bool
	Parent, Group int
	// Ticks is its processor time with that of its ended children, in hundredths of a second.
	Ticks int
	// Memory is in bytes. It counts in full what is shared with other processes.
	Memory int64
}

// Dir returns the folder of a process.
func Dir(pid int) string {
	return "/proc/" + strconv.Itoa(pid)
}

// ReadStat reads the stat file in the folder of a process or a thread.
func ReadStat(dir string) (Stat, error) {
	text, err := os.ReadFile(dir + "/stat")
	if err != nil {
		return Stat{}, err
	}
	// The name is in brackets, and may hold anything.
	afterName := text[bytes.LastIndexByte(text, ')')+1:]
	fields := strings.Fields(string(afterName))
	if len(fields) <= pagesField {
		return Stat{}, errors.New(dir + "/stat is incomplete")
	}
	number := func(field int) int {
		n, fieldErr := strconv.Atoi(fields[field])
		err = errors.Join(err, fieldErr)
		return n
	}
	stat := Stat{
		Runnable: fields[stateField] == "R",
		Parent:   number(parentField),
		Group:    number(groupField),
		Memory:   int64(number(pagesField)) * int64(os.Getpagesize()),
	}
	for field := firstTicksField; field <= lastTicksField; field++ {
		stat.Ticks += number(field)
	}
	return stat, err
}

// Processes returns the numbers of all processes.
func Processes() []int {
	return numbersIn("/proc")
}

// Threads returns the folders of a process's threads.
func Threads(pid int) []string {
	tasks := Dir(pid) + "/task/"
	var dirs []string
	for _, thread := range numbersIn(tasks) {
		dirs = append(dirs, tasks+strconv.Itoa(thread))
	}
	return dirs
}

// Children returns the numbers of a process's children.
func Children(pid int) []int {
	var children []int
	for _, thread := range Threads(pid) {
		if text, err := os.ReadFile(thread + "/children"); err == nil {
			children = append(children, numbersAmong(strings.Fields(string(text)))...)
		}
	}
	return children
}

func numbersIn(dir string) []int {
	folder, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(-1) // With an error, it still returns the names that it could read.
	return numbersAmong(names)
}

func numbersAmong(words []string) []int {
	var numbers []int
	for _, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// ReadNumber returns the number after a label, in a file that has a label and a number on each line.
func ReadNumber(file, label string) (int64, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return 0, err
	}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		if len(words) >= 2 && words[0] == label {
			return strconv.ParseInt(words[1], 10, 64)
		}
	}
	return 0, fmt.Errorf("%s has no %s", file, label)
}

// Setting returns a value from the environment that a process started with, or "".
func Setting(pid int, name string) string {
	text, err := os.ReadFile(Dir(pid) + "/environ")
	if err != nil {
		return ""
	}
	for setting := range strings.SplitSeq(string(text), "\x00") {
		if value, found := strings.CutPrefix(setting, name+"="); found {
			return value
		}
	}
	return ""
}
