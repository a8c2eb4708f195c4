//go:build unix

package process

import (
	"io"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
)

// janitor is the input of a shell that outlives the referee, however that ends,
// and then kills the groups on the last line that it read. The kernel's own
// signal on a parent's death reaches no grandchild, nor a sandbox that is still being set up.
var janitor = sync.OnceValue(func() io.Writer {
	cmd := exec.Command("/bin/sh", "-c", `while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups`)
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
