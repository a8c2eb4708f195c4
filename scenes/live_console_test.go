package scenes

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

const traceback = `Traceback (most recent call last):
  File "mybot.py", line 42, in <module>
    [][0]
IndexError: list index out of range
`

// scriptedBot plays a game's filler bot, and lets a test change each of its decisions. They count from 1.
type scriptedBot struct {
	bot    referee.Bot
	change func(turn int, d *game.Decision)
	turn   int
}

func (b *scriptedBot) Decide(_ context.Context, view game.View, _ time.Duration) (game.Decision, error) {
	var d game.Decision
	d.Move, _ = b.bot(view)
	b.turn++
	b.change(b.turn, &d)
	return d, nil
}

func (*scriptedBot) Close() {}

func scripted(g *gamedef.Game, name string, change func(int, *game.Decision)) *referee.Entrant {
	entrant := &referee.Entrant{Name: name, Spec: name + ".py"}
	entrant.Open = func() referee.Player { return &scriptedBot{bot: g.Bots.New(g.Bots.Filler), change: change} }
	return entrant
}

// crashAt writes debug text until it crashes in some turn.
func crashAt(last int) func(int, *game.Decision) {
	return func(turn int, d *game.Decision) {
		d.Debug = fmt.Sprintf("@mark 1 1\n\x1b[31mturn %d\x1b[0m\r\n", turn)
		if turn == last {
			*d = referee.Gone(game.Crashed, "the program ended")
			d.Debug = traceback
		}
	}
}

// againstQuietBot plays alone in Pacman, which is not for two.
func againstQuietBot(g *gamedef.Game, change func(int, *game.Decision)) []*referee.Entrant {
	entrants := []*referee.Entrant{scripted(g, "mybot", change)}
	if g == pacman.Game {
		return entrants
	}
	return append(entrants, scripted(g, "quiet", func(int, *game.Decision) {}))
}

func testSeries(g *gamedef.Game) schedule.Series {
	series := schedule.NewSeries(g, testSeed)
	testkit.Must(series.LoadMaps(nil))
	return series
}

// playEntrants returns the terminal.
func (u *user) playEntrants(g *gamedef.Game, entrants ...*referee.Entrant) *strings.Builder {
	terminal := &strings.Builder{}
	u.app.log = terminal
	u.app.prefs.Animation = false
	u.app.prefs.Thoughts = false
	testkit.Check(u.t, u.app.openSeries(testSeries(g), entrants))
	u.app.switchScenes()
	return terminal
}

func TestACrashShowsAsItHappens(t *testing.T) {
	for _, g := range shippedGames {
		u := newUser(t)
		terminal := u.playEntrants(g, againstQuietBot(g, crashAt(2))...)
		u.waitFor("IndexError: list index out of range")
		headline := fmt.Sprintf("mybot, fault at decision %d: the program ended", len(u.game().entrants)+1)
		if !u.sees("1 mybot: turn 1") || !u.sees(headline) {
			t.Errorf("%s: the screen says %v", g.Name, u.texts())
		}
		if g == pacman.Game && u.game().over() {
			t.Error("the crash must show while the game is still on")
		}
		u.wait(2)
		want := "1 mybot: turn 1\n" + headline + "\n"
		for line := range strings.Lines(traceback) {
			want += "    " + line
		}
		if terminal.String() != want {
			t.Errorf("%s: the terminal has\n%s\nwant\n%s", g.Name, terminal, want)
		}
	}
}

func TestDebugTextShowsWhileABotThinksAndOnlyOnce(t *testing.T) {
	testkit.Need(t, "sh")
	// The bot thinks until the file $0 exists.
	const think = `echo again >&2; printf 'half ' >&2; until [ -e "$0" ]; do sleep 0.02; done
		echo done >&2; echo again >&2; `
	scripts := map[*gamedef.Game]string{
		ballfight.Game: think + "echo n0x0",
		ataxx.Game: `while read -r word rest; do case $word in
			uai) echo uaiok;; isready) echo readyok;; go) ` + think + `echo bestmove b6;; esac; done`,
	}
	for g, script := range scripts {
		signal := filepath.Join(t.TempDir(), "answer")
		command := process.Command{Args: []string{"sh", "-c", script, signal}}
		seater := g.Programs.Protocol.Connect(protocol.Program{Command: command, StartTime: time.Minute})
		series := testSeries(g)
		series.Limits = game.Limits{MoveTime: time.Minute}
		u := newUser(t)
		terminal := &strings.Builder{}
		u.app.log = terminal
		testkit.Check(t, u.app.openSeries(series, []*referee.Entrant{{Name: "mybot", Seater: seater}, {Name: "Ann"}}))
		u.app.switchScenes()
		u.waitFor("1 mybot: again")
		if terminal.String() != "1 mybot: again\n" || len(u.game().shown) > 0 {
			t.Errorf("%s: while it thinks, the terminal has %q", g.Name, terminal)
		}
		testkit.Check(t, os.WriteFile(signal, nil, 0o600))
		u.waitUntil("it has moved", func() bool { return len(u.game().shown) > 0 })
		u.wait(1)
		if terminal.String() != "1 mybot: again\n1 mybot: half done\n1 mybot: again\n" {
			t.Errorf("%s: after its move, the terminal has %q", g.Name, terminal)
		}
		if debug := u.game().shown[0].Debug; debug != "again\nhalf done\nagain\n" {
			t.Errorf("%s: the decision has %q", g.Name, debug)
		}
	}
}

func TestAFaultAtTheStartCutsTheCountdownShort(t *testing.T) {
	u := newUser(t)
	u.playEntrants(pacman.Game, againstQuietBot(pacman.Game, crashAt(1))...)
	u.game().referee.Decisions(1, time.Now().Add(time.Minute))
	u.wait(2)
	if !u.sees("IndexError") {
		t.Error("a syntax error must show at once")
	}
}

func TestTheConsoleClosesUntilThereIsANewProblem(t *testing.T) {
	u := newUser(t)
	terminal := u.playEntrants(pacman.Game, scripted(pacman.Game, "mybot", func(turn int, d *game.Decision) {
		d.Warning = "it answered twice"
		if turn == 5 {
			*d = referee.Faultf(game.Invalid, "printed None")
		}
	}))
	u.waitFor("mybot, warning at decision 1: it answered twice (2 times so far)")
	u.press(input.Output)
	if u.sees("answered twice") {
		t.Error("O must close the console")
	}
	u.waitUntil("there are warnings after the fault", func() bool { return len(u.game().shown) > 6 })
	if !u.sees("fault at decision 5: printed None") {
		t.Error("a new fault must open the console, and no warning may hide it")
	}
	if count := strings.Count(terminal.String(), "answered twice"); count != 1 {
		t.Errorf("the warning was printed %d times", count)
	}
}

func TestAPanicsStackStartsInTheBot(t *testing.T) {
	u := newUser(t)
	entrant := &referee.Entrant{Name: "mybot"}
	entrant.Open = func() referee.Player {
		bot := func(game.View) (string, string) { panic("oops") }
		return referee.Compiled(bot, time.Minute, &referee.HangGuard{})
	}
	u.playEntrants(pacman.Game, entrant)
	u.waitFor("panicked: oops")
	if !u.sees("TestAPanicsStackStartsInTheBot") || u.sees("runtime/debug") {
		t.Errorf("the screen says %v", u.texts())
	}
}

func TestALevelsNotesAreNotShown(t *testing.T) {
	u := newUser(t)
	entrants := againstQuietBot(ataxx.Game, crashAt(0))
	entrants[0].Spec = ataxx.Game.Window.Levels[0].Bot
	terminal := u.playEntrants(ataxx.Game, entrants...)
	u.waitUntil("both have moved", func() bool { return len(u.game().shown) > 2 })
	if u.sees("turn 1") || terminal.Len() > 0 {
		t.Errorf("the terminal has %q", terminal)
	}
}

func TestAnUndoPrintsNothingAgain(t *testing.T) {
	u := newUser(t)
	terminal := u.playEntrants(ataxx.Game, scripted(ataxx.Game, "mybot", crashAt(0)), &referee.Entrant{Name: "Ann"})
	u.waitFor("1 mybot: turn 1")
	u.app.scenes.top().(*turnsScene).rewind(1)
	u.wait(1)
	if !u.sees("1 mybot: turn 1") || terminal.String() != "1 mybot: turn 1\n" {
		t.Errorf("the terminal has %q", terminal)
	}
}

func TestTheConsoleFitsEveryWindow(t *testing.T) {
	for _, size := range windowSizes {
		for _, g := range shippedGames {
			u := newUserAt(t, size)
			u.playEntrants(g, againstQuietBot(g, crashAt(3))...)
			if g == pacman.Game {
				u.stepTo(60)
			} else {
				u.waitFor("Rematch")
			}
			u.checkControls()
			if g == pacman.Game && size == image.Pt(960, 640) {
				u.wantPicture("console")
			}
		}
	}
}
