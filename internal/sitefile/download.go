//go:build botcade_site

package sitefile

import (
	"context"
	"errors"
	"syscall/js"
	"time"
)

const (
	checkInterval = 50 * time.Millisecond
	retryInterval = 5 * time.Second
)

// A browser runs one goroutine at a time, and switches only when it waits, so these need no lock.
var (
	loaded    = map[string]string{}
	requested = map[string]bool{}
)

// Load waits until some files are at hand. The page also tells the user of a wait or a failure.
func Load(ctx context.Context, names ...string) error {
	for _, name := range names {
		if err := load(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

// Await returns a file, however long that takes. After a failure, which the page shows, it tries again.
func Await(name string) string {
	for load(context.Background(), name) != nil {
		time.Sleep(retryInterval)
	}
	return loaded[name]
}

// Request reports whether Await would return at once. If not, it has the file downloaded in the background.
func Request(name string) bool {
	if !requested[name] {
		requested[name] = true
		keepIfDone(name, ask(name))
		go Await(name)
	}
	return isLoaded(name)
}

func isLoaded(name string) bool {
	_, found := loaded[name]
	return found
}

// ask returns the page's download of a file. That gets the field "bytes" or the field "problem" when it ends.
func ask(name string) js.Value {
	return js.Global().Call("needFile", name)
}

func load(ctx context.Context, name string) error {
	if isLoaded(name) {
		return nil
	}
	download := ask(name)
	for {
		keepIfDone(name, download)
		if isLoaded(name) {
			return nil
		}
		if problem := download.Get("problem"); problem.Truthy() {
			return errors.New(problem.String())
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(checkInterval):
		}
	}
}

func keepIfDone(name string, download js.Value) {
	bytes := download.Get("bytes")
	if bytes.Truthy() {
		data := make([]byte, bytes.Length())
		js.CopyBytesToGo(data, bytes)
		loaded[name] = string(data)
	}
}
