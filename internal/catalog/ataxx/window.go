package ataxx

import (
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
)

// strongestBot gives the hints, and its opinion moves the evaluation bar.
const strongestBot = "champion"

var window = gamedef.Window{
	Pitch: "Spread your stones, and flip your rival's.",
	Icons: []gamedef.Icon{gamedef.SkinIcon("stone1"), gamedef.SkinIcon("stone2"), gamedef.SkinIcon("stone1")},
	Lessons: []gamedef.Lesson{
		{
			Icon:  gamedef.SkinIcon("stone1"),
			Title: "Copy",
			Text:  "Choose a free cell next to one of your stones, and a new stone grows there.",
		},
		{
			Icon:  gamedef.SkinIcon("stone1"),
			Title: "Or jump",
			Text:  "Choose a stone and then a free cell two away, or drag it. A jump leaves a hole behind.",
		},
		{
			Icon:  gamedef.SkinIcon("stone2"),
			Title: "Flip",
			Text:  "Every rival stone next to where you land becomes yours.",
		},
		{
			Icon:  gamedef.SkinIcon("block"),
			Title: "The end",
			Text:  "When nobody can move, more stones wins. You also lose if your clock runs out.",
		},
		{
			Icon:  gamedef.SkinIcon("shooter1"),
			Title: "Stuck?",
			Text:  "Ask for a hint, or undo your move. Such a game is practice, and sets no best score.",
		},
	},
	Levels: gamedef.Characters([...]string{
		"Hops about, and overlooks most captures.",
		"Takes the captures that it notices.",
		"Grabs big captures, whatever comes next.",
		"Thinks of your reply, but misses jumps.",
		"Seldom leaves a hole open.",
		"Has an answer ready for your reply.",
		"Looks two whole moves ahead.",
		"The champion. It forgives nothing.",
	}),
	FormerLevels: []gamedef.Level{
		{Name: "Easy", Bot: "easy", Image: "rival1"},
		{Name: "Medium", Bot: "medium", Image: "rival2"},
		{Name: "Hard", Bot: strongestBot, Image: "rival3"},
	},
	NoMap:      "the standard board",
	NoMapTitle: "Standard",
	Turns: &gamedef.Turns{
		NewControls: newControls,
		HintBot:     strongestBot,
		ForcedMove:  rules.Pass().String(),
		Switches: []gamedef.Switch{{
			Label:  "Evaluation bar: who leads in Ataxx",
			Action: input.Evaluation,
			In:     func(prefs *settings.Settings) *bool { return &prefs.Evaluation },
		}},
	},
	EditMap: editPosition,
	MapText: func(state game.State) string { return state.(*rules.State).Position().String() },
	Options: showOptions,
}

// The times that the set-up screen offers, each list from the shortest to the longest.
var (
	clockChoices = []time.Duration{
		10 * time.Second, 30 * time.Second,
		time.Minute, 3 * time.Minute, 5 * time.Minute, 10 * time.Minute, 30 * time.Minute,
	}
	incrementChoices = []time.Duration{
		0, 100 * time.Millisecond, time.Second, 2 * time.Second, 5 * time.Second, 10 * time.Second,
	}
	moveTimeChoices = []time.Duration{10 * time.Millisecond, 100 * time.Millisecond, time.Second, 5 * time.Second}
)

func showOptions(page *ui.Page, chosen gamedef.Choices) gamedef.Choices {
	limits := &chosen.Limits
	page.Section("Time")
	showTimeStepper(page, "Clock", &limits.Clock, clockChoices)
	showTimeStepper(page, "Increment", &limits.Increment, incrementChoices)
	// Only the command line can turn a move time on.
	if limits.MoveTime > 0 {
		showTimeStepper(page, "Move time", &limits.MoveTime, moveTimeChoices)
	}
	return chosen
}

func showTimeStepper(page *ui.Page, label string, value *time.Duration, choices []time.Duration) {
	step := page.Stepper(label, describeTime(*value), page.Row())
	if step != 0 {
		// A time from the command line need not be among the choices, so its place is searched for.
		place, _ := slices.BinarySearch(choices, *value)
		*value = choices[ui.Clamp(place+step, 0, len(choices)-1)]
	}
}

// describeTime writes "3m" where Go would write "3m0s".
func describeTime(d time.Duration) string {
	if d == 0 {
		return "none"
	}
	return strings.Replace(d.String(), "m0s", "m", 1)
}
