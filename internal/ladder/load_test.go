package ladder

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/botcade/botcade/game"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

var loadTime = flag.Duration("load", 0, "run the full load test, and time the pages for this long at each size")

const (
	// loadClients is how many of the entries join, while the others are uploaded.
	loadClients = 4
	// uploadsAtOnce is how many students press the button in the same moment.
	uploadsAtOnce = 30
	// A page plays a short game once in this many refreshes, and its reader opens an entrant's page half as often.
	refreshesPerGame = 10
)

// load is one size of a class.
type load struct {
	entries, pages int
	// refresh is how often each page asks for the standings.
	refresh  time.Duration
	moveTime time.Duration
}

func TestLoad(t *testing.T) {
	if err := process.CheckSandbox(t.Context()); err != nil {
		testkit.Skip(t, err.Error())
	}
	if *loadTime == 0 {
		// A busy machine must not make anyone late.
		load{entries: 8, pages: 10, refresh: 100 * time.Millisecond, moveTime: time.Minute}.run(t)
		return
	}
	moveTime := schedule.NewSeries(ballfightdef.Game, 0).Limits.MoveTime
	for _, size := range [][2]int{{30, 20}, {30, 200}, {300, 200}} {
		l := load{entries: size[0], pages: size[1], refresh: 2 * time.Second, moveTime: moveTime}
		t.Run(fmt.Sprintf("%d entries and %d pages", l.entries, l.pages), l.run)
	}
}

func (l load) run(t *testing.T) {
	w := startWatched(t, ballfightdef.Game, func(s *Server) {
		s.Series[0].Limits.MoveTime = l.moveTime
		s.Entries = entry.Config{Confinement: process.Confinement{Scratch: true, Sandbox: true}}
		s.Uploads = &UploadConfig{}
	})
	ctx, leave := context.WithCancel(t.Context())
	var visitors sync.WaitGroup
	defer visitors.Wait()
	defer leave()
	times := &answerTimes{byKind: map[string][]time.Duration{}}
	for range l.pages {
		visitors.Go(func() {
			if err := l.watch(ctx, w, times); ctx.Err() == nil {
				t.Errorf("a page failed: %v", err)
			}
		})
	}
	var told [loadClients]atomic.Int32
	for i := range loadClients {
		client := newClient(w.top, ballfightdef.Game, loadName(i))
		client.Played = func(game.Result) bool {
			told[i].Add(1)
			return true
		}
		visitors.Go(func() { testkit.WantError(t, client.Join(t.Context()), "was lost") })
	}
	defer w.stop()

	start := time.Now()
	testkit.Check(t, l.uploadAll(t, w))
	t.Logf("all uploads were accepted after %v; meanwhile %s", time.Since(start).Round(time.Second), times.take())
	for i := range l.entries {
		w.waitForGames(loadName(i), 1, 1)
	}
	times.take()
	time.Sleep(*loadTime)
	testkit.Eventually(t, "someone has opened an entrant's page", func() bool { return times.has("entrants") })
	t.Logf("once all had played, %s", times.take())

	leave()
	w.stop()
	visitors.Wait()
	games := l.checkFolder(t, w)
	for i := range told {
		if got := int(told[i].Load()); games[loadName(i)] < got {
			t.Errorf("%s was told of %d games, but %d are stored", loadName(i), got, games[loadName(i)])
		}
	}
}

func loadName(number int) string {
	return fmt.Sprintf("student-%03d", number)
}

func (l load) uploadAll(t *testing.T, w *watchedLadder) error {
	var group errgroup.Group
	group.SetLimit(uploadsAtOnce)
	dir := t.TempDir()
	for i := loadClients; i < l.entries; i++ {
		name := loadName(i)
		path := filepath.Join(dir, name+".sh")
		testkit.Check(t, os.WriteFile(path, []byte(shellBot+"# "+name+"\n"), 0o755))
		group.Go(func() error {
			sent := Submission{Address: w.top, Token: testToken, Key: name, Game: "ballfight", Name: name, Path: path}
			_, _, err := sent.Send(t.Context())
			return err
		})
	}
	return group.Wait()
}

// checkFolder returns each entrant's number of games, as a stopped server has left them on the disk.
func (l load) checkFolder(t *testing.T, w *watchedLadder) map[string]int {
	results := testkit.Must(store.ReadResults(w.folder.Dir))
	if played := w.snapshot().Played; len(results) != played {
		t.Errorf("%d games were played, but %d are stored", played, len(results))
	}
	games := map[string]int{}
	faults := 0
	for _, result := range results {
		record := testkit.Must(os.ReadFile(filepath.Join(w.folder.Dir, result.RecordPath())))
		testkit.Must(replay.Open(ballfightdef.Game, record))
		if result.Retried {
			t.Errorf("game %s had to be played again", result.ID)
		}
		for _, player := range result.Players {
			games[player.Name]++
			faults += player.Faults
		}
	}
	uploads := testkit.Must(filepath.Glob(filepath.Join(w.server.Dir, "uploads", "*", "upload.json")))
	t.Logf("%d uploads and %d games are stored; %d entries have played, with %d faults",
		len(uploads), len(results), len(games), faults)
	if len(uploads) != l.entries-loadClients || len(games) != l.entries || faults > 0 {
		t.Error("something was lost, or someone was late")
	}
	return games
}

// watch asks for what an open page does, until a request fails or the context ends.
func (l load) watch(ctx context.Context, w *watchedLadder, times *answerTimes) error {
	transport := &http.Transport{}
	defer transport.CloseIdleConnections()
	page := openPage{client: &http.Client{Transport: transport}, top: w.top, times: times, etags: map[string]string{}}
	time.Sleep(rand.N(l.refresh))
	err := errors.Join(page.get(ctx, "first page", ""), page.get(ctx, "viewer", "viewer/data/program.js"))
	for turn := rand.N(2 * refreshesPerGame); err == nil; turn++ {
		time.Sleep(l.refresh)
		err = page.get(ctx, "standings", "standings?game=ballfight")
		recent := w.snapshot().Recent
		if len(recent) == 0 || turn%refreshesPerGame != 0 {
			continue
		}
		err = errors.Join(err, page.get(ctx, "records", w.recordAddress(recent[0])))
		if turn%(2*refreshesPerGame) == 0 {
			name := recent[rand.N(len(recent))].Players[0].Name
			err = errors.Join(err, page.get(ctx, "entrants", w.entrantAddress(name)))
		}
	}
	return err
}

// openPage has a connection and a cache of its own, as a browser does.
type openPage struct {
	client *http.Client
	top    string
	times  *answerTimes
	etags  map[string]string
}

func (p openPage) get(ctx context.Context, kind, address string) error {
	request := testkit.Must(http.NewRequestWithContext(ctx, http.MethodGet, p.top+address, nil))
	request.Header.Set("Authorization", "Bearer "+testToken)
	// Asking for gzip by name keeps Go from unpacking it, which is the work of the watcher's own machine.
	request.Header.Set("Accept-Encoding", "gzip")
	request.Header.Set("If-None-Match", p.etags[address])
	start := time.Now()
	got, err := p.client.Do(request)
	if err != nil {
		return err
	}
	defer got.Body.Close()
	if _, err := io.Copy(io.Discard, got.Body); err != nil {
		return err
	}
	if got.StatusCode != http.StatusOK && got.StatusCode != http.StatusNotModified {
		return fmt.Errorf("%s gives %s", address, got.Status)
	}
	p.etags[address] = got.Header.Get("ETag")
	p.times.add(kind, time.Since(start))
	return nil
}

type answerTimes struct {
	mu     sync.Mutex
	byKind map[string][]time.Duration
}

func (a *answerTimes) add(kind string, took time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.byKind[kind] = append(a.byKind[kind], took.Round(10*time.Microsecond))
}

func (a *answerTimes) has(kind string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.byKind[kind]) > 0
}

// take describes the times so far, and forgets them.
func (a *answerTimes) take() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	var lines []string
	for kind, times := range a.byKind {
		slices.Sort(times)
		count := len(times)
		lines = append(lines, fmt.Sprintf("%s: %d answers, median %v, 95%% within %v, longest %v",
			kind, count, times[count/2], times[count*95/100], times[count-1]))
	}
	slices.Sort(lines)
	clear(a.byKind)
	return "pages were answered in:\n" + strings.Join(lines, "\n")
}
