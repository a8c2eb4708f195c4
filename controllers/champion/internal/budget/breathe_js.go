package budget

import "time"

var lastBreath time.Time

// breathe lets the page draw and take input. A browser runs all goroutines on the page's one thread.
func breathe() {
	if time.Since(lastBreath) > 6*time.Millisecond {
		time.Sleep(time.Millisecond)
		lastBreath = time.Now()
	}
}
