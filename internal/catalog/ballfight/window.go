package ballfight

import (
	"fmt"
	"image"
	"strconv"

	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var window = gamedef.Window{
	Pitch: "Turn the board, and pop the biggest groups.",
	Icons: []gamedef.Icon{ballIcon(1), ballIcon(2), ballIcon(3)},
	Lessons: []gamedef.Lesson{
		{
			Icon:  ballIcon(1),
			Title: "Pop groups",
			Text:  "Take turns to click a ball. It pops, with all the balls of its kind that are joined to it.",
		},
		{
			Icon:  ballIcon(2),
			Title: "Bigger is better",
			Text:  "n balls score n×n: three make 9, and ten make 100. Mind what you leave for your rival.",
		},
		{
			Icon:  ballIcon(3),
			Title: "Turn the board",
			Text:  "Before you shoot, Q and E turn the board, and the balls fall anew. You may turn it back.",
		},
		{
			Icon:  gamedef.SkinIcon("shooter2"),
			Title: "The end",
			Text:  "The game ends when the board is empty, or both pass (X) in one round. More points wins.",
		},
		{
			Icon:  gamedef.SkinIcon("shooter1"),
			Title: "Stuck?",
			Text:  "H gives a hint, and U takes your move back. Arrows and Enter aim and shoot too.",
		},
	},
	Levels: []gamedef.Level{
		{Name: "easy", Bot: "easy"},
		{Name: "medium", Bot: "greedy"},
		{Name: "hard", Bot: "champion"},
	},
	NoMap:        "a random board",
	Turns:        &gamedef.Turns{NewControls: newControls, HintBot: "champion"},
	Options:      showOptions,
	StylePreview: stylePreview,
	EditMap:      editBoard,
}

// standardColors are the colours of the first eight types, as a random board has them.
var standardColors = rules.RandomMap(rules.Options{Width: 1, Height: 1, Types: 8}, 0).Colors

// ballIcon returns the icon of one type of ball. Types count from 1.
func ballIcon(ballType int) gamedef.Icon {
	return func(p sprites.Painter, box image.Rectangle) {
		p.Ball(ballType, standardColors[ballType-1], box)
	}
}

func stylePreview(picture sprites.Picture, prefs *settings.Settings) {
	picture.(*sprites.BallFight).Flat = !prefs.Fancy
}

func showOptions(panel gamedef.OptionsPanel, chosen gamedef.Choices) gamedef.Choices {
	const columnGap = 16
	options, err := rules.ParseOptions(chosen.Options)
	if err != nil {
		// The set-up screen meets the same error when it makes the preview, and shows it there.
		return chosen
	}
	form := panel.Form
	heading := sprites.CutTop(&panel.Area, sprites.LineHeight, 2)
	panel.Frame.Label("Random table options", heading, sprites.Style{Color: panel.Frame.Colors.Accent})

	left, right := ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Number("Width", &options.Width, 1, rules.MaxSide, left)
	form.Number("Height", &options.Height, 1, rules.MaxSide, right)

	left, right = ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Number("Types", &options.Types, 1, rules.MaxTypes, left)
	form.Number("Least group", &options.MinGroup, 1, rules.MaxSide*rules.MaxSide, right)

	left, right = ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Toggle("Fancy display", &panel.Prefs.Fancy, left)
	form.Toggle("Animation", &panel.Prefs.Animation, right)

	left, right = ui.Halves(ui.NextRow(&panel.Area), columnGap)
	form.Toggle("Show process output", &panel.Prefs.Output, left)
	form.Toggle("Top row first", &options.TopFirst, right)

	chosen.Options = setupOptions(options)
	return chosen
}

// setupOptions is the reverse of rules.ParseOptions. A game.Setup keeps options as text, because records store it.
func setupOptions(options rules.Options) map[string]string {
	return map[string]string{
		"size":      fmt.Sprintf("%dx%d", options.Width, options.Height),
		"types":     strconv.Itoa(options.Types),
		"min-group": strconv.Itoa(options.MinGroup),
		"top-first": strconv.FormatBool(options.TopFirst),
	}
}
