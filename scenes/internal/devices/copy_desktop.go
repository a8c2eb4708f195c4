//go:build !js

package devices

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

// Copy puts a text on the clipboard without waiting. The channel brings nil, or why that did not work.
func Copy(text string) <-chan error {
	done := make(chan error, 1)
	go func() { done <- writeClipboard(text) }()
	return done
}

func writeClipboard(text string) error {
	if clipboard.Unsupported {
		return errors.New("to copy, install xclip, xsel or wl-clipboard")
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("the clipboard does not take the text (%w)", err)
	}
	return nil
}
