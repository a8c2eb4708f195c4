package scenes

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// square returns the middle of a square, such as "f2".
func (u *user) square(name string) image.Point {
	file := int(name[0] - 'a')
	rank := int(name[1] - '1')
	return sprites.Centre(u.game().picture.Place(file, rank))
}

func TestAtaxxByClickDragAndKeyboard(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "maps/pillars.fen", "human", "human")
	u.waitFor("your turn")
	u.do(clickOn(u.square("f2")))
	u.waitFor("copied to f2")

	u.waitFor("your turn")
	u.do(input.Input{Pointer: u.square("a1"), Press: true, Held: true})
	u.do(input.Input{Pointer: u.square("c1"), Moved: true, Held: true})
	u.do(input.Input{Pointer: u.square("c1"), Release: true})
	u.waitFor("jumped from a1 to c1")

	u.waitFor("your turn")
	u.press(input.Right, input.Right, input.Right, input.Up, input.Confirm, input.Left, input.Left)
	u.wait(1)
	u.wantPicture("ataxx-targets")
	u.press(input.Confirm)
	u.waitFor("jumped from f2 to d2 and flipped 1")
}

func TestAtaxxHintCanBePlayedWithEnter(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "", "human", "human")
	u.press(input.Hint)
	u.waitFor("Hint: ")
	u.press(input.Confirm)
	u.waitUntil("a move is made", func() bool { return len(u.game().shown) == 1 })
	if move := u.game().shown[0].Move; !strings.HasSuffix(u.app.notice, move[len(move)-2:]) {
		t.Errorf("after %q the move was %s", u.app.notice, move)
	}
}

func TestAPersonsClockStopsInAPauseAndRunsOut(t *testing.T) {
	u := newUser(t)
	series := schedule.NewSeries(ataxx.Game, 1)
	series.Limits.Clock = time.Second
	u.playSeries(series, "", "human", "human")
	u.press(input.Pause)
	u.wait(3 * ticksPerSecond)
	if len(u.game().shown) > 0 || !u.sees("1.0") {
		t.Fatal("the clock ran in a pause")
	}
	u.press(input.Pause)
	u.waitFor("human#2 wins!")
	u.waitFor("ran out of time")
	if scores := u.app.prefs.Bests("ataxx"); len(scores) > 0 {
		t.Errorf("a loss on time gave the best scores %v", scores)
	}
}

func TestForcedPassIsShownAndMadeForAPerson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "stuck.fen")
	writeFile(t, file, "7/7/7/7/ooo4/ooo4/xoo4 x")
	u := newUser(t)
	u.play(ataxx.Game, file, "human", "human")
	u.waitFor("forced pass")
	u.waitFor("your turn")
	u.press(input.Undo)
	if moves := u.game().shown; len(moves) != 1 {
		t.Errorf("want only the pass, which cannot be undone; the moves are %v", moves)
	}
}

// fillFinder is a canvas that notes where a colour is painted.
type fillFinder struct {
	sprites.List
	color color.NRGBA
	area  image.Rectangle
}

func (f *fillFinder) Fill(area image.Rectangle, c color.NRGBA) {
	if c == f.color {
		f.area = f.area.Union(area)
	}
}

func (u *user) wantHintToStayPut() {
	u.t.Helper()
	u.app.prefs.ReduceMotion = true
	marked := func() image.Rectangle {
		u.wait(2)
		finder := &fillFinder{color: defaultSkin.Colors.Good}
		u.app.drawing.Replay(finder)
		return finder.area
	}
	u.waitUntil("the hint is marked", func() bool { return !marked().Empty() })
	before := marked()
	u.do(input.Input{Pointer: sprites.Centre(u.game().picture.Place(3, 3)), Moved: true})
	if after := marked(); after != before {
		u.t.Errorf("the hint went from %v to %v", before, after)
	}
}

func TestAtaxxHintStaysPut(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "", "human", "human")
	u.press(input.Hint)
	u.wantHintToStayPut()
}

func TestEscapePausesAndRestartAsks(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "", "human", "human")
	u.waitFor("your turn")
	u.do(clickOn(u.square("f2")))
	u.waitFor("copied to f2")
	scene := u.app.scenes.top().(*turnsScene)
	for _, key := range []input.Action{input.Back, input.Restart} {
		u.waitFor("your turn")
		u.press(key)
		thought := scene.thinkingTicks
		u.wait(ticksPerSecond)
		if scene.thinkingTicks != thought {
			t.Error("the clock ran behind a dialog")
		}
		u.click("Play on")
		if len(u.game().shown) != 1 {
			t.Error("the game was dropped")
		}
	}
}
