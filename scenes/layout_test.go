package scenes

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var windowSizes = []image.Point{uprightPhone, sidewaysPhone, {960, 640}, {1920, 1080}}

// newUserAt gives a phone's user a finger, and any other a keyboard.
func newUserAt(t *testing.T, window image.Point) *user {
	t.Helper()
	u := newUser(t)
	u.app.games = shippedGames
	u.app.prefs.ReduceMotion = true
	u.size = layoutSize(window, 1)
	if window == uprightPhone || window == sidewaysPhone {
		u.device = input.Touch
	}
	return u
}

// checkControls wants every control inside the window, and on a phone large enough for a finger.
func (u *user) checkControls() {
	u.t.Helper()
	for _, control := range u.controls() {
		if !control.In(u.app.frame.Window) {
			u.t.Errorf("the %s has a control at %v, outside the window", u.screenName(), control)
		}
		if u.app.frame.Small() && min(control.Dx(), control.Dy()) < ui.RowHeight {
			u.t.Errorf("the %s has a control of only %v", u.screenName(), control.Size())
		}
	}
}

var screens = map[string]func(u *user){
	"title": (*user).openMenu,
	"setup": func(u *user) { u.play(pacman.Game, "") },
	"more": func(u *user) {
		u.play(ballfight.Game, "")
		u.click("More")
	},
	"pacman": func(u *user) {
		u.play(pacman.Game, "maps/sprout.txt", "ai2-2", "ai1-2", "ai2-1", "資芽=random")
		u.stepTo(1500)
	},
	"ballfight": func(u *user) { u.play(ballfight.Game, "", "Ann=human", "easy") },
	"ataxx":     func(u *user) { u.play(ataxx.Game, "maps/pillars.fen", "Ann=human", "easy") },
	"pause": func(u *user) {
		u.play(ataxx.Game, "", "Ann=human", "easy")
		u.press(input.Back)
	},
	"results": func(u *user) {
		u.play(pacman.Game, "", "ai2-2", "ai1-2", "ai2-1", "random")
		u.skipToResults()
	},
	"editor": func(u *user) {
		u.play(ballfight.Game, "")
		u.click("Edit map")
	},
}

func TestEveryScreenAtEverySize(t *testing.T) {
	for name, open := range screens {
		for _, size := range windowSizes {
			picture := fmt.Sprintf("%s-%dx%d", name, size.X, size.Y)
			t.Run(picture, func(t *testing.T) {
				u := newUserAt(t, size)
				open(u)
				u.wait(2)
				u.checkControls()
				for text := range u.texts() {
					if strings.HasSuffix(text, "…") {
						t.Errorf("%q is cut short", text)
					}
				}
				u.wantPicture(picture)
			})
		}
	}
}

func TestABoardFillsTheShorterSide(t *testing.T) {
	for _, size := range windowSizes {
		for _, name := range []string{"ataxx", "ballfight"} {
			u := newUserAt(t, size)
			screens[name](u)
			u.wait(1)
			var board image.Rectangle
			const mostCells = 12
			for i := range mostCells * mostCells {
				board = board.Union(u.game().picture.Place(i/mostCells, i%mostCells))
			}
			// Cells are whole pixels, and the board has a rim.
			const slack = mostCells + 4
			if board.Dx() < u.size.X-slack && board.Dy() < u.size.Y-slack {
				t.Errorf("in %v, the board of %s has only %v", u.size, name, board.Size())
			}
		}
	}
}

func TestPromptsFollowTheDevice(t *testing.T) {
	prompts := map[input.Device]string{input.Keyboard: "Enter", input.Gamepad: "Stick", input.Touch: "Tap a free cell"}
	for device := range prompts {
		u := newUser(t)
		u.device = device
		screens["ataxx"](u)
		u.wait(1)
		for other, prompt := range prompts {
			if u.sees(prompt) != (other == device) {
				t.Errorf("device %d: showing %q is wrong", device, prompt)
			}
		}
	}
}

func TestASwipeCannotDismissAResult(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	screens["results"](u)
	button := sprites.Centre(u.controlAt(u.texts()["Leave"]))
	u.do(input.Input{Pointer: button, Press: true, Held: true})
	u.do(input.Input{Pointer: button.Add(image.Pt(30, 0)), Moved: true, Held: true})
	u.do(input.Input{Pointer: button.Add(image.Pt(30, 0)), Release: true})
	u.wait(1)
	if !u.sees("Rematch") {
		t.Error("the results have gone")
	}
}

func TestLayoutSize(t *testing.T) {
	layouts := map[image.Point]image.Point{
		{960, 640}:   {960, 640},
		{1920, 1080}: {960, 540},
		{1000, 700}:  {1000, 700},
		{390, 720}:   {390, 720},
		{844, 340}:   {844, 340},
		{1080, 1920}: {540, 960},
		{420, 240}:   {560, 320},
	}
	for window, want := range layouts {
		if got := layoutSize(window, 1); got != want {
			t.Errorf("%v is laid out as %v, want %v", window, got, want)
		}
	}
	// A phone's pixel ratio must never make text or buttons smaller.
	if got := layoutSize(image.Pt(412, 800), 2.625); got != image.Pt(412, 800) {
		t.Errorf("a phone is laid out as %v", got)
	}
}

func TestTheWindowSuitsTheMonitor(t *testing.T) {
	windows := map[image.Point]image.Point{
		{800, 600}:   {800, 600},
		{1366, 768}:  {960, 640},
		{1920, 1080}: {1440, 960},
		{2560, 1440}: {1920, 1280},
		{}:           {960, 640},
	}
	for monitor, want := range windows {
		if got := startSize(monitor); got != want {
			t.Errorf("on %v it opens as %v, want %v", monitor, got, want)
		}
	}
}
