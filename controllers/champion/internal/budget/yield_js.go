package budget

import "time"

// yieldEvery is the longest that a search keeps the page waiting.
const yieldEvery = 6 * time.Millisecond

var lastYield time.Time

// yieldToBrowser pauses now and then, so that the page can draw and take input.
// A browser runs all goroutines on the page's one thread, which a search would otherwise never give up.
func yieldToBrowser() {
	if time.Since(lastYield) > yieldEvery {
		time.Sleep(time.Millisecond)
		lastYield = time.Now()
	}
}
