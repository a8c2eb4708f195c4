package scenes

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

// In shortStage, b1 flips one stone and a2 flips none.
const shortStage = `botcade stage 1
game: ataxx
title: One move
say: Copy a stone next to your rival's, and it changes sides.
rivals: level1
moves: 1
star: score >= 4
star: lead >= 1
star: help <= 0
map:
6o/7/7/7/7/7/x1o3x x 0 1
`

// In puzzleStage, b1 and b2 flip both of the rival's stones.
const puzzleStage = `botcade stage 1
game: ataxx
title: Both at once
say: Take all your rival's stones.
rivals: perfect
moves: 1
star: won >= 1
star: help <= 0
map:
7/7/7/7/7/o6/x1o4 x 0 1
`

// openStage does what a browser's file chooser does.
func (u *user) openStage(text string) {
	u.do(input.Input{Opened: &input.File{Name: "mine.stage", Data: []byte(text)}})
}

func (u *user) playStage(text string) *career.Stage {
	u.t.Helper()
	u.app.prefs.Animation = false
	u.openMenu()
	u.openStage(text)
	if u.sceneCount() == 1 {
		u.t.Fatal(u.app.notice)
	}
	u.startStage()
	return u.game().try.stage
}

func TestALockedStageDoesNotOpen(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	stageScreens["career"](u)
	u.click("6")
	u.waitFor("Win a star in stage 5")
	if name := u.screenName(); name != "*scenes.careerScene" {
		t.Errorf("the screen is the %s", name)
	}
}

func TestStarsAreStoredBeforeTheyShowAndNeverLost(t *testing.T) {
	file := settings.File(filepath.Join(t.TempDir(), "settings.json"))
	u := newUserOf(t, Window{Skin: defaultSkin, Settings: testkit.Must(settings.Load(file))})
	stage := u.playStage(shortStage)
	u.playMoves([]string{"b1"})
	if stars := testkit.Must(settings.Load(file)).Stars(stage.ID); stars != 3 {
		t.Errorf("a crash would leave %d stars", stars)
	}
	u.click("Try again")
	u.playMoves([]string{"a2"})
	u.waitFor("You keep your best of 3 stars.")
}

func TestAHintCostsTheStarForNoHelp(t *testing.T) {
	u := newUser(t)
	stage := u.playStage(shortStage)
	u.waitFor("your turn")
	u.press(input.Hint)
	u.waitFor("Hint: ")
	// Enter on a far cell puts down whatever the hint has picked up.
	u.chooseCell(3, 6, 7)
	u.playMoves([]string{"b1"})
	if stars := u.app.prefs.Stars(stage.ID); stars != 2 {
		t.Errorf("the try gave %d stars", stars)
	}
}

func TestAPuzzlesAnswerCountsAsHelp(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	stage := u.playStage(puzzleStage)
	u.playMoves([]string{"a1a3"})
	u.click("Answer")
	u.waitFor("Your move: copy to b")
	u.wantPicture("answer")
	u.click("Next move")
	u.click("Try again")
	u.playMoves([]string{"b1"})
	u.waitFor("Solved!")
	if stars := u.app.prefs.Stars(stage.ID); stars != 1 {
		t.Errorf("the try gave %d stars", stars)
	}
}

func TestATeachersFolderIsACareer(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "9-first.stage"), shortStage)
	writeFile(t, filepath.Join(dir, "10-second.stage"), strings.Replace(shortStage, "score >= 4", "score >= 3", 1))
	u := newUser(t)
	u.openMenu()
	u.do(input.Input{Dropped: dir})
	u.waitFor("0/6")
	u.press(input.Confirm)
	u.startStage()
	u.playMoves([]string{"b1"})
	u.choose("Next")
	u.waitFor("Play")
	if goal := u.app.scenes.top().(*briefingScene).stage.Goals[0]; goal.Conditions[0].Number != 3 {
		t.Errorf("the second stage has the goal %q", goal.Words())
	}
}

func TestALongCareerHasSeveralMaps(t *testing.T) {
	stages := slices.Concat(builtinStages(shippedGames[0]), builtinStages(shippedGames[0])[:5])
	u := newUserAt(t, uprightPhone)
	u.app.openOwnStages(stages)
	u.app.switchScenes()
	u.click("More")
	u.waitFor("17")
	u.do(clickOn(u.app.scenes.top().(*careerScene).world.Stops[4]))
	u.waitFor("Win a star in stage 16")
	u.click("More")
	u.click("1")
	u.waitFor(stages[0].Goals[0].Words())
}

func TestAFaultyStageNamesItsLine(t *testing.T) {
	u := newUser(t)
	u.openMenu()
	u.openStage(strings.Replace(shortStage, "moves: 1", "moves: some", 1))
	if !strings.Contains(u.app.notice, "mine.stage: line 6") || u.sceneCount() != 1 {
		t.Errorf("the notice is %q, and %d scenes are open", u.app.notice, u.sceneCount())
	}
}

func TestReducedMotionKeepsTheMapAndTheStarsStill(t *testing.T) {
	for _, name := range []string{"career", "stars"} {
		u := newUserAt(t, courseSize)
		stageScreens[name](u)
		u.wait(fadeTicks)
		before := u.screenshot()
		u.wait(25)
		if !slices.Equal(before.Pix, u.screenshot().Pix) {
			t.Errorf("the %s screen moves", name)
		}
	}
}
