package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// hangUp is the closing of the terminal. Under nohup, which ignores that, an overnight run must go on.
var hangUp = func() os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return syscall.SIGTERM
	}
	return syscall.SIGHUP
}()
