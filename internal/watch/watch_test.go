package watch

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

// author has one file. Building it gives an entrant whose name is the file's text. The clock is synctest's.
type author struct {
	t        *testing.T
	file     string
	events   chan Event
	released atomic.Int32
}

func newAuthor(t *testing.T, text string) *author {
	a := &author{t: t, file: filepath.Join(t.TempDir(), "bot"), events: make(chan Event)}
	a.write(text)
	w := Watcher{Files: func() []string { return []string{a.file} }, Build: a.build, Looks: time.Tick(Interval)}
	var running sync.WaitGroup
	running.Go(func() { w.Run(t.Context(), a.events) })
	t.Cleanup(running.Wait)
	return a
}

func (a *author) build(ctx context.Context) ([]*referee.Entrant, error) {
	text, err := os.ReadFile(a.file)
	if err != nil {
		return nil, err
	}
	if string(text) == "endless" {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	entrant := &referee.Entrant{Name: string(text)}
	entrant.Release = func() { a.released.Add(1) }
	return []*referee.Entrant{entrant}, nil
}

func (a *author) write(text string) {
	testkit.Check(a.t, os.WriteFile(a.file, []byte(text), 0o644))
}

func (a *author) wantBegin() {
	a.t.Helper()
	if event := <-a.events; event.Entrants != nil || event.Err != nil {
		a.t.Fatalf("a build must first be announced, but got %+v", event)
	}
}

func (a *author) wantBuild(text string) {
	a.t.Helper()
	a.wantBegin()
	if event := <-a.events; event.Err != nil || event.Entrants[0].Name != text {
		a.t.Fatalf("got %+v, want the build of %q", event, text)
	}
	select {
	case <-a.events:
		a.t.Fatal("there is another build without a save")
	case <-time.After(10 * Interval):
	}
}

func TestASaveInStepsIsOneBuild(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAuthor(t, "one")
		a.wantBuild("one")
		time.Sleep(Interval / 2)
		testkit.Check(t, os.Rename(a.file, a.file+"~"))
		time.Sleep(Interval)
		a.write("")
		time.Sleep(Interval)
		a.write("second")
		a.wantBuild("second")
	})
}

func TestAFailedBuildIsSurvived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAuthor(t, "one")
		a.wantBuild("one")
		testkit.Check(t, os.Remove(a.file))
		a.wantBegin()
		testkit.WantError(t, (<-a.events).Err, "bot")
		a.write("back")
		a.wantBuild("back")
	})
}

func TestASaveCancelsTheBuildUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAuthor(t, "endless")
		a.wantBegin()
		synctest.Wait()
		a.write("quick")
		a.wantBuild("quick")
	})
}

func TestABuildThatNobodyTookIsReleased(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAuthor(t, "one")
		a.wantBegin()
		synctest.Wait()
		a.write("second")
		time.Sleep(5 * Interval)
		a.wantBuild("second")
		if released := a.released.Load(); released != 1 {
			t.Errorf("%d builds were released, want 1", released)
		}
	})
}
