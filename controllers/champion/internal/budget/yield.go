//go:build !js

package budget

// yieldToBrowser does nothing outside a browser, where a search has a thread of its own.
func yieldToBrowser() {}
