package ladder

import (
	"context"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

const pageTeacherToken = "the teacher's word"

// watchedLadder is a running server with one game, whose pages a test reads.
type watchedLadder struct {
	*ladder
	t      *testing.T
	server *Server
	top    string
	stop   func()
}

// startWatched lets adjust change the server before it starts. That may be nil.
func startWatched(t *testing.T, g *gamedef.Game, adjust func(*Server)) *watchedLadder {
	t.Helper()
	series := schedule.NewSeries(g, 0)
	series.Limits.MoveTime = time.Minute // A busy machine must not make anyone late.
	testkit.Must(series.LoadMaps(smallMaps[g.Name]))
	server := &Server{
		Series: []schedule.Series{series}, Dir: t.TempDir(), Token: testToken, TeacherToken: pageTeacherToken,
		MaxClients: 8, Jobs: 8, Pause: 50 * time.Millisecond, Skin: testkit.Must(assets.DefaultSkin()),
		Warn: func(err error) { t.Error(err) },
	}
	if adjust != nil {
		adjust(server)
	}
	listener := server.Limit(testkit.Must(net.Listen("tcp", "127.0.0.1:0")))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- server.Serve(ctx, listener) }()
	w := &watchedLadder{t: t, server: server, top: "http://" + listener.Addr().String() + "/"}
	w.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(w.stop)
	w.read("static/live.css", "") // The server answers once its ladders are open.
	w.ladder = server.ladders[0]
	return w
}

// read asks as the owner of a name, as the teacher, or with "" as anyone in the class.
func (w *watchedLadder) read(address, reader string) (status int, body string) {
	w.t.Helper()
	request := testkit.Must(http.NewRequestWithContext(w.t.Context(), http.MethodGet, w.top+address, nil))
	request.Header.Set("Authorization", "Bearer "+testToken)
	if reader == "teacher" {
		request.Header.Set("Authorization", "Bearer "+pageTeacherToken)
	} else if reader != "" {
		request.Header.Set(keyHeader, "key of "+reader)
	}
	answer, err := http.DefaultClient.Do(request)
	testkit.Check(w.t, err)
	defer answer.Body.Close()
	return answer.StatusCode, string(testkit.Must(io.ReadAll(answer.Body)))
}

// waitFor returns a page once it has all of some texts.
func (w *watchedLadder) waitFor(address, reader string, texts ...string) (page string) {
	w.t.Helper()
	for _, text := range texts {
		testkit.Eventually(w.t, address+" has "+text, func() bool {
			_, page = w.read(address, reader)
			page = html.UnescapeString(page)
			return strings.Contains(page, text)
		})
	}
	return page
}

// scriptedPlayer plays at random, and lets a test change each decision.
type scriptedPlayer struct {
	referee.Player
	decisions int
	change    func(ctx context.Context, number int, d *game.Decision)
}

func (p *scriptedPlayer) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	d, err := p.Player.Decide(ctx, view, limit)
	p.decisions++
	p.change(ctx, p.decisions, &d)
	return d, err
}

func (w *watchedLadder) enterScripted(name, hash string, change func(context.Context, int, *game.Decision)) {
	w.t.Helper()
	random := testkit.Must(entry.Resolve(w.t.Context(), w.series.Game, name, "random", entry.Config{}))
	bot := &referee.Entrant{Name: name, Spec: "/on/the/server", Hash: hash}
	bot.Open = func() referee.Player { return &scriptedPlayer{Player: random.Open(), change: change} }
	testkit.Check(w.t, w.server.accounts.claim(name, "key of "+name))
	testkit.Check(w.t, w.setResident(bot))
}

// enterTalker adds a bot with a secret in each of its texts. It crashes at a decision, unless that is 0.
func (w *watchedLadder) enterTalker(name, hash string, crashAt int) {
	w.t.Helper()
	w.enterScripted(name, hash, func(_ context.Context, number int, d *game.Decision) {
		if number == crashAt {
			*d = referee.Gone(game.Crashed, "secret of "+name+" in a crash")
		}
		d.Debug = "secret of " + name + " in debug text"
		d.Output = "secret of " + name + " in output"
		d.Warning = "secret of " + name + " in a warning"
	})
}

func (w *watchedLadder) waitForGames(name string, version, games int) *store.Result {
	w.t.Helper()
	var found []*store.Result
	testkit.Eventually(w.t, name+" has played", func() bool {
		found = nil
		for _, result := range w.resultsOf(name) {
			if versionIn(result, name) == version {
				found = append(found, result)
			}
		}
		return len(found) >= games
	})
	return found[0]
}

func (w *watchedLadder) recordAddress(result *store.Result) string {
	return "games/" + w.series.Game.Name + "/" + result.RecordPath()
}

func (w *watchedLadder) entrantAddress(name string) string {
	return "entrant?" + url.Values{"game": {w.series.Game.Name}, "name": {name}}.Encode()
}

func TestOnlyOwnersReadWhatABotSaid(t *testing.T) {
	t.Parallel()
	for _, g := range []*gamedef.Game{ataxxdef.Game, pacmandef.Game} {
		w := startWatched(t, g, nil)
		w.enterTalker("student-a", "1", 3)
		w.enterTalker("student-b", "1", 0)
		record := w.recordAddress(w.waitForGames("student-a", 1, 2))
		pageOfA := w.entrantAddress("student-a")

		// Owners read first, so that a copy which was kept of their pages would show.
		w.waitFor(pageOfA, "student-a", "secret of student-a in a crash")
		w.waitFor(record, "student-a", "student-a in debug text", "student-a in a crash", "student-a in a warning")
		w.waitFor(record, "teacher", "student-a in debug text", "student-b in debug text")
		w.waitFor(pageOfA, "", "× a fault", "&decision=")
		w.waitFor("standings", "", "data-record")
		w.waitFor("", "", "data-record")
		for _, reader := range []string{"student-a", "student-b", "", "a stranger"} {
			for _, address := range []string{record, pageOfA, w.entrantAddress("student-b"), "standings", ""} {
				status, body := w.read(address, reader)
				body = strings.ReplaceAll(body, "secret of "+reader+" in", "")
				if status != http.StatusOK || strings.Contains(body, "secret of") || strings.Contains(body, "/on/the") {
					t.Errorf("%q reads %q as %d: %s", reader, address, status, body)
				}
			}
			_, body := w.read(record, reader)
			if _, err := replay.Open(g, []byte(body)); err != nil {
				t.Errorf("the record for %q does not replay: %v", reader, err)
			}
		}
		w.stop()
	}
}

func TestRecordWaitsForTheEndOfItsSet(t *testing.T) {
	t.Parallel()
	w := startWatched(t, ataxxdef.Game, nil)
	mayStart := make(chan bool, 1)
	mayStart <- true
	w.enterTalker("student-a", "1", 0)
	w.enterScripted("student-b", "1", func(ctx context.Context, number int, _ *game.Decision) {
		if number == 1 {
			select {
			case <-mayStart:
			case <-ctx.Done():
			}
		}
	})
	page := w.waitFor("standings", "", "1 games played")
	result := testkit.Must(store.ReadResults(w.folder.Dir))[0]
	address := w.recordAddress(&result)
	status, body := w.read(address, "student-a")
	if status != http.StatusConflict || strings.Contains(page, result.ID+".json") {
		t.Errorf("in the middle of its set, the record gives %d: %.100s", status, body)
	}
	mayStart <- true
	w.waitFor("standings", "", result.ID+".json")
	w.waitFor(address, "", fmt.Sprint(result.Seed))
}

func TestEntrantPage(t *testing.T) {
	t.Parallel()
	w := startWatched(t, ataxxdef.Game, func(s *Server) { s.Pause = 5 * time.Millisecond })
	const name = `../<i>&"学生`
	w.enterTalker(name, "first", 2)
	w.enterTalker("student-b", "1", 0)
	old := w.waitForGames(name, 1, 2)
	address := w.entrantAddress(name)
	w.waitFor(address, "", ">v1<")
	w.enterTalker(name, "second", 0)
	w.waitForGames(name, 2, gamesOnPage+2)
	testkit.Check(t, w.setHidden("student-b", true))
	w.enterScripted("student-b", "2", func(ctx context.Context, _ int, _ *game.Decision) { <-ctx.Done() })
	testkit.Check(t, w.setHidden("student-b", false))

	page := w.waitFor(address, "", "page=2", ">v2<", ">v1<", "Results by rival", "Time used", "Rating (95%)")
	var outcomes string
	for _, match := range regexp.MustCompile(`<li class="(\w)`).FindAllStringSubmatch(page, -1) {
		outcomes += match[1]
	}
	if len(outcomes) != gamesOnPage || !regexp.MustCompile(`^L+D*W*$`).MatchString(outcomes) {
		t.Errorf("the games are listed as %s", outcomes)
	}
	if _, raw := w.read(address, ""); strings.Contains(raw, "<i>") || strings.Contains(raw, old.ID) {
		t.Errorf("the page has markup from a name, or an old version's game: %s", raw)
	}
	w.waitFor(address+"&page=2", "", "Games, losses first")
	// A version that crashes plays quickly, so its first game may be on any page.
	w.waitFor(address+"&version=1", "", "crashed")
	var oldPages string
	for number := range len(w.resultsOf(name))/gamesOnPage + 1 {
		_, oldPage := w.read(fmt.Sprintf("%s&version=1&page=%d", address, number+1), "")
		oldPages += oldPage
	}
	if !strings.Contains(oldPages, old.ID) {
		t.Errorf("no page of version 1 has its game %s", old.ID)
	}

	for _, bad := range []string{
		address + "&version=3", address + "&version=x", address + "&page=0", w.entrantAddress("nobody"),
		"entrant?game=chess", "standings?game=chess", "live/0", "static/ladder.html",
		"games/ataxx/records/00000000.json", "games/ataxx/records/..%2Fhistory.json", "games/chess/" + old.RecordPath(),
	} {
		if status, _ := w.read(bad, "teacher"); status != http.StatusNotFound {
			t.Errorf("%s gives %d", bad, status)
		}
	}
}

func TestDeletedRecordHasNoLink(t *testing.T) {
	t.Parallel()
	w := startWatched(t, ataxxdef.Game, func(s *Server) { s.Pause = time.Second })
	w.enterTalker("student-a", "1", 0)
	w.enterTalker("student-b", "1", 0)
	result := w.waitForGames("student-a", 1, 1)
	testkit.Check(t, os.Remove(filepath.Join(w.folder.Dir, result.RecordPath())))
	w.waitFor(w.entrantAddress("student-a"), "", "Its record is no longer kept.")
	w.waitFor(w.recordAddress(result), "", "deleted to save space")
}

func TestHiddenAndRemovedEntries(t *testing.T) {
	t.Parallel()
	w := startWatched(t, ataxxdef.Game, nil)
	w.enterTalker("rude-name", "1", 0)
	w.enterTalker("student-b", "1", 0)
	record := w.recordAddress(w.waitForGames("rude-name", 1, 1))
	w.waitFor("", "", "rude-name wins")

	testkit.Check(t, w.setHidden("rude-name", true))
	for _, address := range []string{"", "standings", w.entrantAddress("student-b")} {
		testkit.Eventually(t, "the name has left "+address, func() bool {
			status, page := w.read(address, "")
			return status == http.StatusOK && !strings.Contains(page, "rude-name")
		})
	}
	w.waitFor(w.entrantAddress("rude-name"), "", "no entry named")
	w.waitFor(w.entrantAddress("rude-name"), "rude-name", "The teacher has hidden this entry", "student-b")

	// Whoever enters a name after its removal may be someone else.
	testkit.Check(t, w.removeEntrant("rude-name"))
	w.enterTalker("rude-name", "2", 0)
	w.waitFor(w.recordAddress(w.waitForGames("rude-name", 2, 1)), "rude-name", "secret of rude-name")
	if _, body := w.read(record, "rude-name"); strings.Contains(body, "secret of") {
		t.Error("a new entry's owner reads the debug text of the one that was removed")
	}
}
