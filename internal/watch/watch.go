// Package watch builds a game's players again whenever their files are saved.
//
// It looks at the files a few times a second. Unlike the system's notices of changes, that works the same for an
// editor that renames a new file over the old one, for a new subfolder, and on a network's or a container's disk.
package watch

import (
	"context"
	"maps"
	"os"
	"time"

	"github.com/botcade/botcade/internal/referee"
)

// Interval is a pause between two looks that feels immediate.
const Interval = 150 * time.Millisecond

// Event says how a build stands. With neither Entrants nor Err, it has just begun.
type Event struct {
	Entrants []*referee.Entrant
	Err      error
}

// Watcher says what to watch and how to build it.
type Watcher struct {
	// Files lists the files. It is asked at each look, since a save may add one.
	Files func() []string
	Build func(context.Context) ([]*referee.Entrant, error)
	// Looks says when to look at the files.
	Looks <-chan time.Time
}

// Run builds at once, and again after each save, until ctx ends. A save cancels the build that is under way.
// Whoever receives entrants must release them.
func (w Watcher) Run(ctx context.Context, events chan<- Event) {
	built := w.look()
	for ctx.Err() == nil {
		buildCtx, cancel := context.WithCancel(ctx)
		done := make(chan struct{})
		go func() {
			defer close(done)
			w.build(buildCtx, events)
		}()
		built = w.waitForSave(ctx, built)
		cancel()
		<-done
	}
}

func (w Watcher) build(ctx context.Context, events chan<- Event) {
	if !send(ctx, events, Event{}) {
		return
	}
	entrants, err := w.Build(ctx)
	if err != nil {
		referee.Release(entrants)
		send(ctx, events, Event{Err: err})
		return
	}
	if !send(ctx, events, Event{Entrants: entrants}) {
		referee.Release(entrants)
	}
}

// send reports false if the event has been dropped, because its build was cancelled.
func send(ctx context.Context, events chan<- Event, event Event) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case events <- event:
		return true
	case <-ctx.Done():
		return false
	}
}

// waitForSave returns once the files differ from those that were built, and are the same in two looks in a row.
// So a save of several steps, or of several files, leads to one build.
func (w Watcher) waitForSave(ctx context.Context, built snapshot) snapshot {
	last := built
	for {
		select {
		case <-w.Looks:
		case <-ctx.Done():
			return last
		}
		now := w.look()
		if maps.Equal(now, last) && !maps.Equal(now, built) {
			return now
		}
		last = now
	}
}

// snapshot has a stamp for each file that exists.
type snapshot map[string]stamp

type stamp struct {
	size, modified int64
	mode           os.FileMode
}

func (w Watcher) look() snapshot {
	files := snapshot{}
	for _, path := range w.Files() {
		// If a file cannot be reached, it is for the build to say why.
		if info, err := os.Stat(path); err == nil {
			files[path] = stamp{size: info.Size(), modified: info.ModTime().UnixNano(), mode: info.Mode()}
		}
	}
	return files
}
