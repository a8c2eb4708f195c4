package pacman

import (
	"slices"
	"strconv"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// The two numbers of players.
const (
	alone       = 1
	fourPlayers = 4
)

var window = gamedef.Window{
	Pitch: "Out-eat three rivals, or race the clock alone.",
	Icons: []gamedef.Icon{gamedef.SkinIcon("pacman1"), gamedef.SkinIcon("apple"), gamedef.SkinIcon("pineapple")},
	Lessons: []gamedef.Lesson{
		{
			Icon:  gamedef.SkinIcon("pacman1"),
			Title: "Score the most in two minutes",
			Text:  "Steer with the arrows, WASD, a gamepad or a swipe. Gaps in the border lead to the other side.",
		},
		{
			Icon:  gamedef.SkinIcon("pineapple"),
			Title: "Eat",
			Text:  "An apple is worth 5 points, and a pineapple 50. They grow back somewhere else.",
		},
		{
			Icon:  gamedef.SkinIcon("boots"),
			Title: "Boots",
			Text:  "You run twice as fast for five seconds.",
		},
		{
			Icon:  gamedef.SkinIcon("cloak"),
			Title: "Cloak",
			Text:  "You walk through walls for five seconds, into sealed rooms too.",
		},
		{
			Icon:  gamedef.SkinIcon("star"),
			Title: "Star",
			Text:  "Touch a rival while it lasts, and half of their score is yours. Run when a rival has it!",
		},
	},
	Levels: []gamedef.Level{
		{Name: "easy", Bot: "easy"},
		{Name: "medium", Bot: "medium"},
		{Name: "hard", Bot: strongestBot()},
	},
	NoMap:    "the sprout map",
	RealTime: &gamedef.RealTime{NewSteering: newSteering, PointOut: pointOut},
	Options:  showOptions,
	EditMap:  editMaze,
	Demo:     &gamedef.Demo{Map: "maps/islands.txt", Bots: []string{"medium", "medium", "medium", "medium"}},
}

// strongestBot is the champion. The course's hand-out leaves that out, so there it is the student's last homework.
func strongestBot() string {
	if slices.Contains(controllers.PacmanBots.Names(), "champion") {
		return "champion"
	}
	return "ai2-2"
}

func pointOut(f *ui.Frame, picture sprites.Picture, seats []int) {
	picture.(*sprites.Pacman).PointOut(f.Painter, seats, f.Tick)
}

func showOptions(panel gamedef.OptionsPanel, chosen gamedef.Choices) gamedef.Choices {
	step := panel.Form.Stepper("Pacmen", strconv.Itoa(chosen.Seats), ui.NextRow(&panel.Area))
	if step == 0 {
		return chosen
	}
	if chosen.Seats == alone {
		chosen.Seats = fourPlayers
	} else {
		chosen.Seats = alone
	}
	return chosen
}
