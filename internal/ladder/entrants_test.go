package ladder

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

func TestClientThatLeavesForfeitsTheRestOfItsSet(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.Pause = time.Hour
	l, address := runOpened(t, s)
	testkit.Check(t, l.setResident(residentBot(ballfightdef.Game, "stays", "greedy")))
	socket := joinByHand(t, address, "leaves")
	testkit.Eventually(t, "their game starts", func() bool { return len(l.snapshot().LiveGames) > 0 })
	hangUp(socket)

	testkit.Eventually(t, "the set is over", func() bool { return len(l.resultsOf("leaves")) > 0 })
	results := l.resultsOf("leaves")
	if len(results) != 2 {
		t.Fatalf("the set has %d games", len(results))
	}
	for _, player := range results[0].Players {
		if (player.Rank == 1) != (player.Name == "stays") {
			t.Errorf("the second game ends with %+v", player)
		}
	}
}

func TestJoiningAgainSkipsNeitherTheSetNorThePause(t *testing.T) {
	l := openBallFight(t)
	l.upload("a", "random")
	conn := testkit.Must(l.connect("b", "one"))
	seated := l.chooseTable(true, game.NewRand(1))
	lastPlayed := l.members["b"].lastPlayed
	conn.disconnect()

	l.startWaiting(time.Hour, testkit.Must(l.connect("b", "two")))
	if m := l.members["b"]; !m.lastPlayed.Equal(lastPlayed) || time.Until(m.freeAt) < time.Minute {
		t.Errorf("it last played at %v, and is free at %v", m.lastPlayed, m.freeAt)
	}
	if !l.mayGoOn(seated) {
		t.Error("the set that it left ends early")
	}
	l.wantGames("a v1: 0", "b v2: 0") // The new code must not get the old one's forfeits.
}

func TestVersionThatNeverPlayedIsReused(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	l := openStepped(t, s)
	for i := range maxVersions + 1 {
		testkit.Must(l.connect("a", fmt.Sprint(i))).disconnect()
	}
	if testkit.Must(store.ReadPlan(l.folder.Dir)).Entrants[0].Hash != "0" {
		t.Error("the plan was written again for a version that never played")
	}
	l.upload("b", "random")
	testkit.Must(l.connect("a", "final"))
	// Without its connection, the client plays as a resident, and needs no socket.
	l.members["a"].conn = nil
	l.members["a"].bot = residentBot(ballfightdef.Game, "a", "random")
	l.playSets(1)
	l.kill()

	l = openStepped(t, s)
	testkit.Must(l.connect("a", "final")).disconnect()
	l.wantGames("a v1: 2", "b v1: 2")
	testkit.Must(l.connect("a", "changed"))
	l.wantGames("a v2: 0", "b v1: 2")
}

func TestLimitsOfVersionsAreRefusals(t *testing.T) {
	for name, version := range map[string]int{"a": maxVersions, "another": maxAllVersions} {
		l := openBallFight(t)
		testkit.Check(t, l.storeEntrant(store.Entrant{Name: name, Version: version}))
		err := l.setResident(residentBot(ballfightdef.Game, "a", "random"))
		if err == nil || statusOf(err) != http.StatusForbidden {
			t.Errorf("after %d versions: %v", version, err)
		}
	}
}

func TestClientGetsTheStoredSpelling(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.House = []string{"random"}
	l := openStepped(t, s)
	for _, name := range []string{"twice", "Twice"} {
		testkit.Check(t, l.storeEntrant(store.Entrant{Name: name}))
	}
	l.kill()

	l = openStepped(t, s)
	l.takesUploads = true
	l.upload("sent", "random")
	steps := []struct{ typed, stored, refusal string }{
		{"bot", "bot", ""},
		{"BOT", "bot", "is connected already"},
		{"Sent", "sent", "is an uploaded entry"},
		{"Twice", "Twice", ""},
		{"TWICE", "twice", ""},
		{"House random", "House random", ""},
	}
	for _, step := range steps {
		conn, err := l.connect(step.typed, "")
		if step.refusal == "" {
			testkit.Check(t, err)
		} else {
			testkit.WantError(t, err, step.refusal)
		}
		if conn.name != step.stored {
			t.Errorf("%q joins as %q, want %q", step.typed, conn.name, step.stored)
		}
	}
}

func TestRecordThatCannotBeDeletedCostsOneWarning(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.RecordBytes = 1 << 30
	var warnings []error
	s.Warn = func(err error) { warnings = append(warnings, err) }
	l := openStepped(t, s)
	l.upload("a", "random")
	l.upload("b", "random")
	l.playSets(1)
	// Nobody can delete a folder that is not empty.
	stuck, next := l.records.files[0].path, l.records.files[1].path
	testkit.Check(t, os.Remove(stuck))
	testkit.Check(t, os.MkdirAll(filepath.Join(stuck, "inside"), 0o700))
	l.records.maxBytes = 1
	l.playSets(1)

	l.wantGames("a v1: 4", "b v1: 4")
	if _, err := os.Stat(next); len(warnings) != 1 || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the warnings are %v, and the next record gives %v", warnings, err)
	}
}

func TestDiskErrorAtJoiningGoesToTheTeacherOnly(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	warnings := make(chan error, 10)
	s.Warn = func(err error) { warnings <- err }
	_, address := runOpened(t, s)
	testkit.WantError(t, newClient(address, ballfightdef.Game, "house a").Join(t.Context()), "a name is")
	testkit.Check(t, os.MkdirAll(filepath.Join(s.Dir, "names.json", "inside"), 0o700))

	err := newClient(address, ballfightdef.Game, "a").Join(t.Context())
	testkit.WantError(t, err, serverTrouble)
	if strings.Contains(err.Error(), "names.json") || !isWorthRetrying(err) {
		t.Errorf("%q names a file, or is taken as final", err)
	}
	if len(warnings) != 1 {
		t.Fatalf("there are %d warnings", len(warnings))
	}
	testkit.WantError(t, <-warnings, "names.json")
}

func TestPagesSayWhenAnUploadIsNotPlaying(t *testing.T) {
	dir := t.TempDir()
	before := openStepped(t, quickServer(dir, ballfightdef.Game))
	before.upload("a", "random")
	before.kill()

	const address = "entrant?game=ballfight&name=a"
	w := startWatched(t, ballfightdef.Game, func(s *Server) { s.Dir = dir })
	w.waitFor(address, "", "but is not playing")
	w.waitFor("standings", "", "not playing")

	testkit.Check(t, w.setResident(residentBot(ballfightdef.Game, "a", "random")))
	w.waitFor(address, "", "the server plays it")
	testkit.Eventually(t, "the standings drop their note", func() bool {
		_, page := w.read("standings", "")
		return !strings.Contains(page, "not playing")
	})
}
