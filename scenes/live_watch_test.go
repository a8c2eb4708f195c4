package scenes

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/watch"
)

// watch does what `botcade play --watch` does. It returns a function that hands the window an event.
func (u *user) watch(g *gamedef.Game) func(watch.Event) {
	events := make(chan watch.Event, 1)
	series := testSeries(g)
	series.Limits.MoveTime = time.Minute
	u.app.prefs.Animation = false
	testkit.Check(u.t, u.app.openWatch(series, events))
	u.app.switchScenes()
	return func(event watch.Event) {
		events <- event
		u.wait(2)
	}
}

func TestWatchingSurvivesAFailedBuild(t *testing.T) {
	for _, g := range shippedGames {
		u := newUser(t)
		var terminal strings.Builder
		u.app.log = &terminal
		send := u.watch(g)
		send(watch.Event{Entrants: againstQuietBot(g, crashAt(0))})
		// The save comes while a menu is open.
		u.press(input.Back)
		send(watch.Event{})
		u.waitFor("Building…")
		send(watch.Event{Err: errors.New("mybot.c does not compile:\nmybot.c:3: expected ';'")})
		if !u.sees("mybot.c:3: expected ';'") || !strings.Contains(terminal.String(), "expected ';'") {
			t.Errorf("%s: the error must be in the window and the terminal", g.Name)
		}
		send(watch.Event{Entrants: againstQuietBot(g, crashAt(1))})
		u.waitFor("IndexError")
		if seed := u.game().fixture.Setup.Seed; seed != testSeed || u.sceneCount() != 2 {
			t.Errorf("%s: seed %d, and %d scenes", g.Name, seed, u.sceneCount())
		}
	}
}

func TestASaveKeepsTheSpeedAndTheSeedOfARematch(t *testing.T) {
	u := newUser(t)
	send := u.watch(ataxx.Game)
	send(watch.Event{Entrants: againstQuietBot(ataxx.Game, crashAt(1))})
	u.press(input.Faster)
	u.click("Rematch")
	seed := u.game().fixture.Setup.Seed
	send(watch.Event{Entrants: againstQuietBot(ataxx.Game, crashAt(0))})
	if got := u.game().fixture.Setup.Seed; got != seed || got == testSeed {
		t.Errorf("the seed is %d, want the rematch's %d", got, seed)
	}
	if speed := u.app.scenes.top().(*turnsScene).pace.speedName(); speed != "2×" {
		t.Errorf("the speed is %s", speed)
	}

	u.leaveGame()
	u.click("Play again")
	u.leaveGame()
	u.click("Quit")
	if !u.app.scenes.empty() {
		t.Error("Quit must close the window")
	}
}

func TestWatchingLeavesNoProcessBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		testkit.Skip(t, "only Linux can list the processes")
	}
	u := newUser(t)
	send := u.watch(pacman.Game)
	var scripts []string
	for _, name := range []string{"first", "second"} {
		// It never answers, and does not end with its input.
		script := filepath.Join(t.TempDir(), name)
		testkit.Check(t, os.WriteFile(script, []byte("while sleep 1; do :; done\n"), 0o644))
		scripts = append(scripts, script)
		players := []string{"exec:sh " + script}
		send(watch.Event{Entrants: testkit.Must(entry.ResolveAll(t.Context(), pacman.Game, players, u.app.entries))})
		testkit.Eventually(t, "the bot runs", func() bool { return testkit.Running(script) })
	}
	testkit.Eventually(t, "the first bot has gone", func() bool { return !testkit.Running(scripts[0]) })
	u.app.close()
	if slices.ContainsFunc(scripts, testkit.Running) {
		t.Error("a bot has outlived the window")
	}
}
