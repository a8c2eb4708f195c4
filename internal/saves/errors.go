package saves

import (
	"errors"
	"fmt"
	"io/fs"
)

var (
	errTooLarge = fmt.Errorf("it is larger than %d MB, which is the most that can be kept", MaxBytes>>20)
	errNewer    = errors.New("it is from a newer botcade, and is left alone")
	errDamaged  = errors.New("it is damaged")
)

// nameError is fs.ErrExist or fs.ErrNotExist in words for a player.
type nameError struct {
	sentence string
	cause    error
}

func (e nameError) Error() string { return e.sentence }
func (e nameError) Unwrap() error { return e.cause }

func errTaken(name string) error {
	return nameError{sentence: fmt.Sprintf("the name %q is taken", name), cause: fs.ErrExist}
}

func errMissing(name string) error {
	return nameError{sentence: fmt.Sprintf("nothing is saved as %q", name), cause: fs.ErrNotExist}
}
