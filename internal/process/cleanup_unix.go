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

// The cleaner is a small shell script that outlives the referee, however that ends, and then kills the bots.
// The kernel's own signal on a parent's death is not enough: it reaches no grandchild, and no sandbox that is still
// being set up.

// childMark names a setting in the environment of every program that this referee starts. Its value says which
// program that is. Children inherit it, so they can be found even after they have left their parent.
var childMark = "BOTCADE_CHILD_" + rand.Text()

// cleanerScript reads lines until its input ends, and kills the groups on the last one. Where there is a /proc, it
// then kills whatever has the mark: a child that left its group, or a program that started just as the referee died.
const cleanerScript = `
mark=$0
while read -r line; do
	groups=$line
done
if [ -n "$groups" ]; then
	kill -s KILL -- $groups
fi
for file in $(grep -lsF "$mark=" /proc/[0-9]*/environ); do
	kill -s KILL "$(echo "$file" | cut -d / -f 3)"
done`

// cleanerInput starts the cleaner, the first time, and returns its input.
// The cleaner is only a safety net, so games go on even where it cannot start.
var cleanerInput = sync.OnceValue(func() io.Writer {
	cmd := exec.Command("/bin/sh", "-c", cleanerScript, childMark)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	input, err := cmd.StdinPipe()
	if err != nil {
		return io.Discard
	}
	if err := cmd.Start(); err != nil {
		return io.Discard
	}
	return input
})

// tellCleaner sends the cleaner the groups that are running now.
func tellCleaner(byLeader map[int]*Process) {
	var line []byte
	for leader := range byLeader {
		line = append(line, " -"+strconv.Itoa(leader)...)
	}
	line = append(line, '\n')
	_, _ = cleanerInput().Write(line)
}
