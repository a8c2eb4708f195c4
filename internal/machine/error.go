// Package machine tells the machine's failures from a bot's. A bot's failure is a fault in a result. The machine's
// must never reach a result: botcade waits it out, or stops with an Error.
package machine

import (
	"errors"
	"fmt"
	"syscall"
)

// Error is a failure for which no bot is to blame, such as a full disk or a missing compiler.
type Error struct {
	cause error
}

// Errorf makes an Error, as fmt.Errorf makes an error.
func Errorf(format string, args ...any) error {
	return &Error{cause: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.cause.Error() }
func (e *Error) Unwrap() error { return e.cause }

// shortages are the system's ways to say that it has run out of something, or that its disk is failing.
var shortages = []error{
	syscall.EMFILE, syscall.ENFILE, syscall.ENOMEM, syscall.EAGAIN,
	syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG, syscall.EROFS, syscall.EIO,
}

// Failed reports whether an error is the machine's: an Error, or a shortage that the system has reported.
func Failed(err error) bool {
	var failure *Error
	if errors.As(err, &failure) {
		return true
	}
	for _, shortage := range shortages {
		if errors.Is(err, shortage) {
			return true
		}
	}
	return false
}
