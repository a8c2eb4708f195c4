package ballfight

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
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
			Text:  "Take turns to shoot a ball. It pops, with all the balls of its kind that are joined to it.",
		},
		{
			Icon:  ballIcon(2),
			Title: "Bigger is better",
			Text:  "Big groups pay: 3 balls score 9, and 10 score 100. Mind what you leave for your rival.",
		},
		{
			Icon:  ballIcon(3),
			Title: "Turn the board",
			Text:  "Before you shoot, you may turn the board, and the balls fall anew. Looking costs nothing.",
		},
		{
			Icon:  gamedef.SkinIcon("shooter2"),
			Title: "The end",
			Text:  "The game ends when the board is empty, or both pass in one round. More points wins.",
		},
		{
			Icon:  gamedef.SkinIcon("shooter1"),
			Title: "Stuck?",
			Text:  "Ask for a hint, or undo your move. Such a game is practice, and sets no best score.",
		},
	},
	Levels: gamedef.Characters([...]string{
		"Pops the first group that it sees.",
		"Looks around a little, and seldom turns.",
		"Finds most big groups, and may turn.",
		"Takes what looks largest.",
		"Loves big groups, whatever they leave you.",
		"Minds your reply, but misjudges close calls.",
		"Plans two moves ahead, unless in a hurry.",
		"The champion. It counts every ball.",
	}),
	FormerLevels: []gamedef.Level{
		{Name: "Easy", Bot: "easy", Image: "rival1"},
		{Name: "Medium", Bot: "greedy", Image: "rival2"},
		{Name: "Hard", Bot: "champion", Image: "rival3"},
	},
	NoMap:      "a random board",
	NoMapTitle: "Random",
	Variant:    describeVariant,
	Turns: &gamedef.Turns{
		NewControls: newControls,
		HintBot:     "champion",
		MoveInWords: moveInWords,
		Switches: []gamedef.Switch{{
			Label:  "Fancy display: round balls in BallFight",
			Action: input.Fancy,
			In:     func(prefs *settings.Settings) *bool { return &prefs.Fancy },
		}},
	},
	Options:      showOptions,
	StylePreview: stylePreview,
	EditMap:      editBoard,
	MapText:      func(state game.State) string { return state.(*rules.State).Map().String() },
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

func showOptions(page *ui.Page, chosen gamedef.Choices) gamedef.Choices {
	options, err := rules.ParseOptions(chosen.Options)
	if err != nil {
		// The set-up screen meets the same error when it reads the map, and shows it there.
		return chosen
	}
	page.Section("Random table options")
	page.Number("Width", &options.Width, 1, rules.MaxSide, page.Row())
	page.Number("Height", &options.Height, 1, rules.MaxSide, page.Row())
	page.Number("Types", &options.Types, 1, rules.MaxTypes, page.Row())
	page.Section("Rules and files")
	page.Number("Least group", &options.MinGroup, 1, rules.MaxSide*rules.MaxSide, page.Row())
	page.Toggle("Top row first", &options.TopFirst, page.Row())
	chosen.Options = setupOptions(options)
	return chosen
}

func moveInWords(text string) string {
	move, _, err := rules.ParseMove(text)
	if err != nil {
		return text
	}
	shot := fmt.Sprintf("shot (%d, %d)", move.X, move.Y)
	if move.X >= rules.MaxSide || move.Y >= rules.MaxSide {
		shot = "pass"
	}
	switch move.Rotation {
	case rules.Left:
		return "left, " + shot
	case rules.Right:
		return "right, " + shot
	default:
		return shot
	}
}

// describeVariant names the options that change what can be scored.
func describeVariant(setup game.Setup) string {
	options, err := rules.ParseOptions(setup.Options)
	usual, usualErr := rules.ParseOptions(nil)
	if err != nil || usualErr != nil {
		// No game is played with options that cannot be read.
		return ""
	}
	var parts []string
	isUsualTable := options.Width == usual.Width && options.Height == usual.Height && options.Types == usual.Types
	if setup.Map == "" && !isUsualTable {
		parts = append(parts, fmt.Sprintf("%d×%d, %s", options.Width, options.Height,
			sprites.Count(options.Types, "type")))
	}
	if options.MinGroup != usual.MinGroup {
		parts = append(parts, fmt.Sprintf("groups from %d", options.MinGroup))
	}
	return strings.Join(parts, ", ")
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
