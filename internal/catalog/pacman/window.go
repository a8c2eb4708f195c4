package pacman

import (
	"image"
	"slices"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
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
			Text:  "You run on until you meet a wall, so turn early. Gaps in the border lead to the other side.",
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
	Levels: compiledIn(gamedef.Characters([...]string{
		"Nibbles what is near, and stops to think.",
		"Loves pineapples, but often misses a turn.",
		"Pulls on the boots, and tries to rob you.",
		"Sees farther, and runs from a thief.",
		"Takes short cuts with the cloak.",
		"Knows what each item is worth.",
		"Thinks one item ahead, and watches you.",
		"The champion. It wastes no step.",
	})),
	FormerLevels: formerLevels,
	NoMap:        "the sprout map",
	NoMapTitle:   "Sprout",
	RealTime: &gamedef.RealTime{
		NewSteering: newSteering,
		PointOut:    pointOut,
		SetView:     setView,
		DrawChart:   drawChart,
	},
	EditMap: editMaze,
	MapText: func(state game.State) string { return state.(*rules.State).Map().String() },
	Demo:    &gamedef.Demo{Map: "maps/islands.txt", Bots: []string{"medium", "medium", "medium", "medium"}},
}

var formerLevels = []gamedef.Level{
	{Name: "Easy", Bot: "easy", Image: "rival1"},
	{Name: "Medium", Bot: "medium", Image: "rival2"},
	{Name: "Hard", Bot: strongestBot(), Image: "rival3"},
}

// compiledIn drops the levels that the course's hand-out leaves out. If none is left, the former ones stand in.
func compiledIn(levels []gamedef.Level) []gamedef.Level {
	levels = slices.DeleteFunc(levels, func(level gamedef.Level) bool {
		return !slices.Contains(controllers.PacmanBots.Names(), level.Bot)
	})
	if len(levels) == 0 {
		return formerLevels
	}
	return levels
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

func setView(picture sprites.Picture, view gamedef.View) {
	picture.(*sprites.Pacman).View = sprites.PacmanView{
		Camera:       view.Camera,
		WholeIfRoomy: view.WholeIfRoomy,
		People:       view.People,
		Chart:        view.Chart,
		Corner:       view.Corner,
	}
}

func drawChart(p sprites.Painter, picture sprites.Picture, area image.Rectangle) {
	picture.(*sprites.Pacman).DrawChart(p, area)
}
