package scenes

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/scenes/internal/worldmap"
)

func TestLeavingDuringTheLastMoveKeepsTheStars(t *testing.T) {
	ways := map[string]func(u *user){
		"Escape":           func(u *user) { u.press(input.Back) },
		"the close button": (*user).closeWindow,
	}
	for name, leave := range ways {
		file := settings.File(filepath.Join(t.TempDir(), "settings.json"))
		u := newUserOf(t, Window{Skin: defaultSkin, Settings: testkit.Must(settings.Load(file))})
		stage := u.playStage(puzzleStage)
		u.app.prefs.Animation = true
		live := u.game()
		u.waitFor("your turn")
		u.makeMove("b1")
		u.waitUntil("the try is over", live.over)
		if !live.picture.Animate(0) {
			t.Fatal("the last move is not being shown")
		}
		leave(u)
		u.wait(min(1, u.sceneCount()))
		if stars := testkit.Must(settings.Load(file)).Stars(stage.ID); stars != 2 {
			t.Errorf("%s leaves %d stars", name, stars)
		}
	}
}

func TestAStarIsOnlyOutlinedUntilTheEndAndLeavingSaysSo(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	u.playStage(strings.Replace(shortStage, "moves: 1", "moves: 3", 1))
	u.waitFor("your turn")
	live := u.game()
	u.makeMove("a2")
	u.waitUntil("the rival has replied", func() bool { return len(live.shown) == 2 })
	u.waitFor("your turn")
	u.makeMove("g2")
	u.waitUntil("a star is in reach", func() bool { return live.try.tracker.Stars() > 0 })
	if goal := live.try.goals()[0]; goal.star() != worldmap.OutlinedStar {
		t.Errorf("the first goal is %+v", goal)
	}
	u.leaveGame()
	u.waitFor("Stars count only at the end.")
	u.click("Leave")
	if u.sceneCount() != 2 {
		t.Errorf("%d scenes are open", u.sceneCount())
	}
}

func TestAGoalShowsTheConditionThatFailed(t *testing.T) {
	cases := []struct {
		goal   string
		values []int
		over   bool
		want   string
	}{
		{"lead >= 12 and help <= 0", []int{30, 30}, true, "helped"},
		{"lead >= 12 and help <= 0", []int{5, 0}, true, "+5"},
		{"best-flip >= 5 and won >= 1", []int{6, 0}, true, "no win"},
		{"best-flip >= 5 and won >= 1", []int{6, 0}, false, "6/5"},
		{"lead >= 1 and jumps <= 2", []int{9, 5}, true, "3 over"},
	}
	for _, c := range cases {
		text := strings.Replace(shortStage, "moves: 1\nstar: score >= 4", "star: "+c.goal, 1)
		stage := testkit.Must(career.Parse(catalog.All(), []byte(text)))
		if got := progressOf(stage.Goals[0], c.values, c.over); got != c.want {
			t.Errorf("%s at %v shows %q, want %q", c.goal, c.values, got, c.want)
		}
	}
}

func TestAPuzzleSaysWhatHelpIs(t *testing.T) {
	stage := testkit.Must(career.Parse(catalog.All(), []byte(puzzleStage)))
	if words := stage.Goals[1].Words(); words != "Never peek at the Answer" {
		t.Errorf("the goal is %q", words)
	}
}

func TestTheTitleShowsAnotherWindowsStars(t *testing.T) {
	file := settings.File(filepath.Join(t.TempDir(), "settings.json"))
	u := newUserOf(t, Window{Skin: defaultSkin, Settings: testkit.Must(settings.Load(file))})
	u.openMenu()
	other := testkit.Must(settings.Load(file))
	other.AddStars(builtinStages(ataxx.Game)[0].ID, 2)
	testkit.Check(t, other.Save())
	u.wait(diskTicks + 1)
	if !u.sees("2/36") {
		t.Error("the title has the old stars")
	}
}

func TestNothingCoversOrMovesTheFirstLesson(t *testing.T) {
	u := newUserAt(t, image.Pt(640, 480))
	u.app.prefs.Animation = false
	u.openCareer(ataxx.Game)
	u.waitFor("5 moves.")
	u.app.notify("An old notice")
	u.startStage()
	u.waitFor("your turn")
	if u.sees("An old notice") {
		t.Error("the notice has followed into the stage")
	}
	u.wantWords("flip them.")
	live := u.game()
	corner := live.picture.Place(0, 0)
	// The cursor starts on the person's stone, in the bottom left corner.
	u.press(input.Up)
	u.press(input.Confirm)
	u.waitFor("Now you have two.")
	u.waitFor("your turn")
	u.press(input.Hint)
	u.waitFor("Hint: ")
	if u.app.tick < u.app.noticeUntil || live.picture.Place(0, 0) != corner {
		t.Errorf("the notice is %q, and a1 went from %v to %v", u.app.notice, corner, live.picture.Place(0, 0))
	}
}

func TestACompleteCareerHasATrophy(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	u.app.prefs.Animation = false
	u.openMenu()
	stage := testkit.Must(career.Parse(catalog.All(), []byte(shortStage)))
	first := builtinStages(ataxx.Game)[0]
	u.app.prefs.AddStars(first.ID, 1)
	u.app.scenes.open(newCareerScene(u.app, "Ataxx", career.Career{first, stage}))
	u.app.switchScenes()
	u.click("2")
	u.startStage()
	u.playMoves([]string{"b1"})
	u.waitFor("Career complete!")
	u.wait(newsTicks)
	u.wantPicture("trophies")
	u.click("Map")
	u.wait(1)
	if !u.app.scenes.top().(*careerScene).isComplete() {
		t.Error("the map has no trophy")
	}
}
