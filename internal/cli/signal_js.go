package cli

import "syscall"

// hangUp stands in for a signal that a browser does not have.
const hangUp = syscall.SIGTERM
