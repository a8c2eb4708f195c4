package scenes

import (
	"time"
)

var testDay = time.Date(2026, time.March, 14, 9, 30, 0, 0, time.Local)

func (u *user) copyText(text string) <-chan error {
	u.clipboard = text
	done := make(chan error, 1)
	done <- nil
	return done
}
