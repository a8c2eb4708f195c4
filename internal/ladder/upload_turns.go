package ladder

import (
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// uploadBurst is how many uploads a name may send in a row, so that mending a typo needs no wait.
const uploadBurst = 10

// uploadTurns limits how often each name uploads, and lets it have only one upload in line.
type uploadTurns struct {
	every time.Duration

	mu sync.Mutex
	// Both maps go by names in lower case, as the accounts do.
	limiters map[string]*rate.Limiter
	inLine   map[string]bool
}

func newUploadTurns(every time.Duration) *uploadTurns {
	return &uploadTurns{every: every, limiters: map[string]*rate.Limiter{}, inLine: map[string]bool{}}
}

// start must be followed by finish, unless it refuses.
func (t *uploadTurns) start(name string) error {
	name = strings.ToLower(name)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.inLine[name] {
		return refuse(http.StatusTooManyRequests, "your last upload is still being tried; wait for its result")
	}
	if t.limiters[name] == nil {
		t.limiters[name] = rate.NewLimiter(rate.Every(t.every), uploadBurst)
	}
	if !t.limiters[name].Allow() {
		missing := 1 - t.limiters[name].Tokens()
		wait := time.Duration(missing * float64(t.every))
		return refuse(http.StatusTooManyRequests, "a name may upload %d times in a row, and then once in %v; wait %v",
			uploadBurst, t.every, wait.Truncate(time.Second)+time.Second)
	}
	t.inLine[name] = true
	return nil
}

func (t *uploadTurns) finish(name string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.inLine, strings.ToLower(name))
}
