package scenes

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
)

var testDay = time.Date(2026, time.March, 14, 9, 30, 0, 0, time.Local)

func (u *user) copyText(text string) <-chan error {
	u.clipboard = text
	return answered(nil)
}

func answered(err error) <-chan error {
	done := make(chan error, 1)
	done <- err
	return done
}

func (u *user) openDaily(gameTitle string) {
	u.t.Helper()
	u.openMenu()
	u.click(gameTitle)
	u.click("Daily")
}

func TestADailyThatEndsAfterMidnightCountsForItsOwnDay(t *testing.T) {
	u := newUserAt(t, courseSize)
	u.app.prefs.Animation = false
	u.openDaily("BallFight")
	u.startStage()
	u.app.now = func() time.Time { return testDay.AddDate(0, 0, 1) }
	u.waitUntil("the game is lost", func() bool {
		u.press(input.Pass)
		return u.sees("Not this time")
	})
	u.wait(1)
	u.press(input.Right, input.Confirm)
	u.waitFor("Copied.")
	if !strings.HasPrefix(u.clipboard, "botcade BallFight 2026-03-14 ☆☆☆ 0:") {
		t.Errorf("the clipboard has %q", u.clipboard)
	}
	if _, played := u.app.prefs.Daily("ballfight", u.app.now()); played {
		t.Error("the next day's challenge counts as played")
	}
}

func TestTheLineIsShownIfTheClipboardFails(t *testing.T) {
	var terminal strings.Builder
	u := newUserOf(t, Window{Skin: defaultSkin, Log: &terminal})
	u.app.copyText = func(string) <-chan error { return answered(errors.New("no clipboard")) }
	u.app.prefs.AddDaily("ataxx", testDay, settings.DailyResult{Stars: 1, Score: 25, Lead: 3})
	u.openDaily("Ataxx")
	u.waitFor("Your best: 1 of 3 stars, 25:22")
	u.click("Copy result")
	u.waitFor("Not copied")
	if !strings.Contains(terminal.String(), "★☆☆ 25:22") {
		t.Errorf("the terminal has %q", terminal.String())
	}
}

func TestNoDailyIsOfferedWithoutItsPacer(t *testing.T) {
	u := newUserAt(t, courseSize)
	g := *pacman.Game
	g.Daily = func(int, *rand.Rand) gamedef.DailyBoard { return gamedef.DailyBoard{Pacer: "absent"} }
	for _, m := range newModesScene(u.app, &g).modes() {
		if m.title == "Daily" {
			t.Error("the menu offers a challenge that cannot be played")
		}
	}
}
