package scenes

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
)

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
		result := settings.DailyResult{Stars: 2, Score: 27, Lead: 9}
		for ago := range 3 {
			u.app.prefs.AddDaily("ataxx", testDay.AddDate(0, 0, -ago), result)
		}
		u.app.prefs.AddGoals("ataxx/daily-2026-03-14", settings.Goals{true, true})
		u.openDaily("Ataxx")
	},
	"coach-ataxx": func(u *user) { u.playStage(shortStage) },
	"stars": func(u *user) {
		u.playStage(strings.Replace(shortStage, "lead >= 1", "lead >= 9", 1))
		u.playMoves([]string{"b1"})
		u.waitFor("Stage clear!")
		// How long the coach's panel stays lit from here depends on how long the rival took.
		u.wait(newsTicks)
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

func TestTheBriefingMarksTheGoalsThatWereWon(t *testing.T) {
	u := newUserAt(t, courseSize)
	u.playStage(`botcade stage 1
game: ataxx
title: First and last
rivals: greedy
moves: 1
star: moves >= 1
star: lead >= 9
star: copies >= 1
`)
	u.playMoves([]string{"b7"})
	u.waitFor("Stage clear!")
	stage := u.app.scenes.top().(*turnsScene).game.try.stage
	var marked []bool
	for _, goal := range u.app.bestGoals(stage) {
		marked = append(marked, goal.won)
	}
	if !slices.Equal(marked, []bool{true, false, true}) {
		t.Errorf("the marks are %v", marked)
	}
}

// A wide board leaves a narrow panel beside it.
func TestTheTouchPromptFitsBesideAWideBoard(t *testing.T) {
	u := newUserAt(t, sidewaysPhone)
	u.device = input.Touch
	u.playStage("botcade stage 1\ngame: ballfight\ntitle: Wide\nrivals: level1\noption: size=20x5\nstar: won >= 1\n")
	u.wait(2)
	u.wantWords(u.app.scenes.top().(*turnsScene).controls.Gestures())
	u.wantNothingCutShort()
}
