//go:build unix

package process

import (
	"crypto/rand"
	"io"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
)

// familyMark is in the environment of every program that this referee starts.
var familyMark = "BOTCADE_CHILD_" + rand.Text() + "=1"

// sweep kills the groups on the last line that it read. Where there is a /proc, it then kills what bears
// the mark: a child that left its group, or a program that was started just as the referee died.
const sweep = `while read -r line; do groups=$line; done
[ -z "$groups" ] || kill -s KILL -- $groups
for found in $(grep -lsF "$0" /proc/[0-9]*/environ); do found=${found#/proc/}; kill -s KILL "${found%/*}"; done`

// janitor is the input of a shell that outlives the referee, however that ends, and then sweeps.
// The kernel's own signal on a parent's death reaches no grandchild, nor a sandbox that is still being set up.
var janitor = sync.OnceValue(func() io.Writer {
	cmd := exec.Command("/bin/sh", "-c", sweep, familyMark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	input, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		return io.Discard
	}
	return input
})

// briefJanitor needs the lock of watched.
func briefJanitor() {
	var line []byte
	for leader := range watched.byLeader {
		line = strconv.AppendInt(append(line, ' '), int64(-leader), 10)
	}
	_, _ = janitor().Write(append(line, '\n'))
}
