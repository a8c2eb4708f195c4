package scenes

import (
	"image"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
)

func TestFromTheTitleToAReplayAndBack(t *testing.T) {
	u := newUser(t)
	u.app.games = shippedGames
	u.app.prefs.Animation = false
	u.app.prefs.ReduceMotion = true
	u.size = smallestLayout
	u.openMenu()
	u.wait(1)
	u.wantPicture("title-small")

	u.click("BallFight")
	u.click("How to play")
	u.waitFor("Bigger is better")
	u.press(input.Back)
	u.click("Start game")
	u.waitFor("your turn")
	u.press(input.Confirm)
	for !u.sees("easy wins!") {
		u.press(input.Pass)
	}
	u.click("Watch the replay")
	u.waitFor("1. Player 1: n0x0")
	u.press(input.Back)
	u.click("Menu")
	u.click("High scores")
	u.waitFor("against easy")
	u.press(input.Back)
	u.click("Settings")
	u.waitFor("Animate moves in BallFight and Ataxx")
	u.press(input.Back)

	u.click("Pacman")
	u.wait(1)
	u.press(input.Up, input.Up, input.Right)
	u.wait(1)
	u.wantPicture("setup-pacman-small")
	if got := u.setup().players[1].player(); got != "medium" {
		t.Errorf("the next level after easy is %q", got)
	}
	u.press(input.Back, input.Back)
	if u.sceneCount() != 0 {
		t.Errorf("%d scenes are left", u.sceneCount())
	}
	if recent := u.app.prefs.Recent; len(recent["ballfight"]) != 1 {
		t.Errorf("the recent set-ups are %v", recent)
	}
}

func TestSkinsSwitchAndReloadLive(t *testing.T) {
	dir := t.TempDir()
	u := newUserWithSkin(t, dir)
	u.play(pacman.Game, "", "ai1-1")
	skins := &u.app.skins
	writeFile(t, filepath.Join(dir, "palette.png"), readFile("../imgs_custom/palette.png"))
	u.waitUntil("the new palette is used", func() bool { return skins.skin.Colors != defaultSkin.Colors })
	u.press(input.Skin)
	if skins.skin.Colors != defaultSkin.Colors || u.app.prefs.Skin != "imgs/" {
		t.Errorf("the next skin is %q", u.app.prefs.Skin)
	}
}

func TestHalfAnHourOfTheTitleKeepsNoMemory(t *testing.T) {
	const ticksPerMinute = 60 * ticksPerSecond
	const megabyte = 1 << 20
	u := newUser(t)
	u.openMenu()
	heapAfter := func(minutes int) uint64 {
		u.wait(minutes * ticksPerMinute)
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return memory.HeapAlloc
	}
	early := heapAfter(3)
	late := heapAfter(28)
	if late > early+megabyte {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}

func TestSpeedsGiveTheirShareOfTicks(t *testing.T) {
	ticksIn8 := map[string]int{"¼×": 2, "½×": 4, "1×": 8, "2×": 16, "4×": 32, "8×": 64, "16×": 128}
	for i, speed := range speeds {
		p := pace{speed: i}
		got := 0
		for range 8 {
			got += p.update(&ui.Frame{})
		}
		if want := ticksIn8[speed.name]; got != want {
			t.Errorf("%s gives %d ticks in 8, want %d", speed.name, got, want)
		}
	}
}

func TestLayoutKeepsWholePixelsWhereItCan(t *testing.T) {
	layouts := map[image.Point]image.Point{
		{960, 640}:   {960, 640},
		{1920, 1080}: {960, 540},
		{1000, 700}:  {1000, 700},
		{720, 480}:   {720, 480},
		{480, 320}:   {720, 480},
	}
	for window, want := range layouts {
		if got := layoutSize(window, 1); got != want {
			t.Errorf("%v is laid out as %v, want %v", window, got, want)
		}
	}
}
