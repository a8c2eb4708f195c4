package scenes

import (
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog/pacman"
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

func (u *user) wantNothingCutShort() {
	u.t.Helper()
	for text := range u.texts() {
		if strings.HasSuffix(text, "…") && text != "thinking…" {
			u.t.Errorf("in %v, %q is cut short", u.size, text)
		}
	}
}

// wantWords wants the last word of a text on the screen, which is the first to go if the text does not fit.
func (u *user) wantWords(text string) {
	u.t.Helper()
	words := strings.Fields(text)
	if len(words) > 0 && !u.sees(words[len(words)-1]) {
		u.t.Errorf("in %v, %q is not among %q", u.size, text, slices.Sorted(maps.Keys(u.texts())))
	}
}

func (u *user) wantWordsOf(stage *career.Stage) {
	u.t.Helper()
	u.checkControls()
	u.wantNothingCutShort()
	u.wantWords(stage.Say)
	for _, goal := range stage.Goals {
		u.wantWords(goal.Words())
	}
}

var stageScreens = map[string]func(u *user){
	"modes": func(u *user) {
		u.openMenu()
		u.click("Pacman")
	},
	"career": func(u *user) {
		stages := builtinStages(pacman.Game)
		for i, stars := range []int{3, 2, 3, 1} {
			u.app.prefs.AddStars(stages[i].ID, stars)
		}
		u.openMenu()
		u.click("Pacman")
		u.click("Career")
	},
	"briefing": func(u *user) { u.openCareer(pacman.Game) },
	"coach-pacman": func(u *user) {
		u.openCareer(pacman.Game)
		u.startStage()
	},
	"daily": func(u *user) {
		for ago := range 3 {
			u.app.prefs.AddDaily("ataxx", testDay.AddDate(0, 0, -ago), settings.DailyResult{Stars: 2, Score: 27, Lead: 9})
		}
		u.openDaily("Ataxx")
	},
	"coach-ataxx": func(u *user) { u.playStage(shortStage) },
	"stars": func(u *user) {
		u.playStage(strings.Replace(shortStage, "lead >= 1", "lead >= 9", 1))
		u.playMoves([]string{"b1"})
		u.waitFor("Stage clear!")
	},
}

func TestEveryScreenOfAStage(t *testing.T) {
	for name, open := range stageScreens {
		for _, size := range []image.Point{uprightPhone, sidewaysPhone, courseSize} {
			picture := fmt.Sprintf("%s-%dx%d", name, size.X, size.Y)
			t.Run(picture, func(t *testing.T) {
				u := newUserAt(t, size)
				open(u)
				u.wait(2)
				u.checkControls()
				u.wantNothingCutShort()
				u.wantPicture(picture)
			})
		}
	}
}

func TestTheWordsOfEveryStageFitEveryWindow(t *testing.T) {
	for _, size := range windowSizes {
		u := newUserAt(t, size)
		for _, g := range shippedGames {
			for _, stage := range builtinStages(g) {
				u.app.scenes.closeAll()
				u.app.openOwnStages(career.Career{stage})
				u.app.switchScenes()
				u.wait(2)
				u.wantWordsOf(stage)
				u.startStage()
				u.press(input.Back)
				u.wait(1)
				u.wantWordsOf(stage)
			}
		}
	}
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
		// A change of colour is no motion.
		u.wait(newsTicks)
		before := u.screenshot()
		u.wait(25)
		if !slices.Equal(before.Pix, u.screenshot().Pix) {
			t.Errorf("the %s screen moves", name)
		}
	}
}
