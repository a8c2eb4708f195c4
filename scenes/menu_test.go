package scenes

import (
	"path/filepath"
	"runtime"
	"testing"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
)

func TestFromTheTitleToAReplayAndBack(t *testing.T) {
	u := newUser(t)
	u.app.games = shippedGames
	u.app.prefs.Animation = false
	u.app.prefs.ReduceMotion = true
	u.size = sidewaysPhone
	u.openMenu()

	u.click("BallFight")
	u.click("Free play")
	u.click("How to play")
	u.waitFor("Bigger is better")
	u.press(input.Back)
	u.click("Play")
	u.waitFor("your turn")
	u.press(input.Confirm)
	for !u.sees("Pip wins!") {
		u.press(input.Pass)
	}
	u.click("Replay")
	u.waitFor("1. Player 1: shot (0, 0)")
	u.press(input.Back)
	u.click("Leave")
	u.press(input.Back)
	u.click("Best scores")
	u.waitFor("against Pip")
	u.press(input.Back)
	u.click("Settings")
	u.waitFor("Animation of moves")
	u.press(input.Back)

	u.click("Pacman")
	u.click("Free play")
	u.wait(1)
	u.press(input.Next, input.Right)
	if got := u.setup().players[1].player(); got != "level2" {
		t.Errorf("the next level after level1 is %q", got)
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

func TestAKeyCanBeChanged(t *testing.T) {
	u := newUser(t)
	u.openMenu()
	u.click("Settings")
	u.click("Change keys")
	u.click("H")
	// The key's old action must not happen.
	u.do(input.Input{Key: "F3", Pressed: input.Mute})
	u.wait(1)
	prompts := input.Prompts{Keymap: u.app.prefs.Keys}
	if prompts.Of(input.Hint) != "F3" || prompts.Of(input.Mute) != "H" || u.app.prefs.Muted {
		t.Errorf("the keys are %v", u.app.prefs.Keys)
	}
}

func TestAChangedSettingIsStoredInTheSameTick(t *testing.T) {
	file := settings.File(filepath.Join(t.TempDir(), "settings.json"))
	u := newUserOf(t, Window{Settings: testkit.Must(settings.Load(file))})
	u.openMenu()
	u.press(input.Mute)
	if !testkit.Must(settings.Load(file)).Muted {
		t.Error("it would be lost in a reload")
	}
}
