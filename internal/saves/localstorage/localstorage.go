// Package localstorage reaches a browser's local storage, and turns its exceptions into errors.
package localstorage

import "errors"

// ErrFull means that the browser's quota is reached.
var ErrFull = errors.New("the browser has no room left; export or delete some replays or maps, and try again")
