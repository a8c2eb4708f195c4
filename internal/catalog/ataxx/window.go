package ataxx

import (
	"image"
	"slices"
	"strings"
	"time"

	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
)

// strongestBot is the hard rival. It also gives the hints, and its opinion moves the evaluation bar.
const strongestBot = "champion"

var window = gamedef.Window{
	Pitch: "Spread your stones, and flip your rival's.",
	Icons: []gamedef.Icon{gamedef.SkinIcon("stone1"), gamedef.SkinIcon("stone2"), gamedef.SkinIcon("stone1")},
	Lessons: []gamedef.Lesson{
		{
			Icon:  gamedef.SkinIcon("stone1"),
			Title: "Copy",
			Text:  "Click a free cell next to one of your stones, and a new stone grows there.",
		},
		{
			Icon:  gamedef.SkinIcon("stone1"),
			Title: "Or jump",
			Text:  "Click a stone and then a free cell two away, or drag it. A jump leaves a hole behind.",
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
			Text:  "H gives a hint, and U takes your move back. Arrows and Enter move too.",
		},
	},
	Levels: []gamedef.Level{
		{Name: "easy", Bot: "easy"},
		{Name: "medium", Bot: "medium"},
		{Name: "hard", Bot: strongestBot},
	},
	NoMap: "the standard board",
	Turns: &gamedef.Turns{
		NewControls: newControls,
		HintBot:     strongestBot,
		ForcedMove:  rules.Pass().String(),
	},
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

func showOptions(panel gamedef.OptionsPanel, chosen gamedef.Choices) gamedef.Choices {
	const columnGap = 16
	form := panel.Form
	limits := &chosen.Limits
	showTimeStepper(form, "Clock", &limits.Clock, clockChoices, ui.NextRow(&panel.Area))
	showTimeStepper(form, "Increment", &limits.Increment, incrementChoices, ui.NextRow(&panel.Area))
	// Only the command line can turn a move time on.
	if limits.MoveTime > 0 {
		showTimeStepper(form, "Move time", &limits.MoveTime, moveTimeChoices, ui.NextRow(&panel.Area))
	}

	left, right := ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Toggle("Evaluation bar", &panel.Prefs.Evaluation, left)
	form.Toggle("Animation", &panel.Prefs.Animation, right)
	left, _ = ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Toggle("Show process output", &panel.Prefs.Output, left)
	return chosen
}

func showTimeStepper(form *ui.Form, label string, value *time.Duration, choices []time.Duration, box image.Rectangle) {
	step := form.Stepper(label, describeTime(*value), box)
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
