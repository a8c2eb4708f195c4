package scenes

import (
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/sound"
)

func (u *user) wantMusic(when, wantTune string, wantPlaying bool) {
	u.t.Helper()
	u.wait(1)
	if tune, playing := u.app.music(); tune != wantTune || playing != wantPlaying {
		u.t.Errorf("%s the tune is %q, and playing is %v", when, tune, playing)
	}
}

func TestMusicFollowsTheScreen(t *testing.T) {
	u := newUser(t)
	u.openMenu()
	u.wantMusic("on the title", sound.TitleTune, true)
	u.play(pacman.Game, "", "human")
	u.wantMusic("in the countdown", "pacman", false)
	u.wait(countdownFrom * ticksPerCount)
	u.wantMusic("in the game", "pacman", true)
	u.press(input.Pause)
	u.wantMusic("in a pause", "pacman", false)

	u.play(ataxx.Game, "", "human", "human")
	u.wantMusic("in another game", "ataxx", true)
	u.press(input.Back)
	u.wantMusic("under the menu", "ataxx", false)
	u.click("Settings")
	u.wantMusic("in the settings", "ataxx", true)
}
