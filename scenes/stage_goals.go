package scenes

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

const (
	goalStarWidth     = 20
	goalProgressWidth = 54
	goalPadding       = 2
)

// goalLine is a goal as it is shown.
type goalLine struct {
	words string
	// progress is such as "3/5". It may be empty.
	progress string
	// met may still change while a try is on. A goal is won or missed only once the try is over.
	met, won, missed bool
}

func (g goalLine) star() *image.RGBA {
	if g.met && !g.won {
		return worldmap.OutlinedStar
	}
	return starPicture(g.won)
}

// goals returns how the goals stand. None is won before the first, which the others need.
func (t *stageTry) goals() []goalLine {
	statuses := t.tracker.Goals()
	over := t.tracker.Over()
	var lines []goalLine
	for i, status := range statuses {
		line := goalLine{words: status.Words, met: status.Met && statuses[0].Met}
		line.won = over && line.met
		line.missed = over && !status.Met
		line.progress = progressOf(t.stage.Goals[i], status.Values, over)
		lines = append(lines, line)
	}
	return lines
}

func (t *stageTry) goalsWon() settings.Goals {
	var won settings.Goals
	for i, goal := range t.goals() {
		won[i] = goal.won
	}
	return won
}

// bestGoals marks the goals of the best try. If the settings have only its stars, it marks those that must be
// among them.
func (a *app) bestGoals(stage *career.Stage) []goalLine {
	stars := a.bestStars(stage)
	stored := a.prefs.StageGoals[stage.ID]
	var lines []goalLine
	for i, goal := range stage.Goals {
		won := stored[i]
		if stored.Stars() != stars {
			won = stars >= len(stage.Goals) || stars > 0 && i == 0
		}
		lines = append(lines, goalLine{words: goal.Words(), won: won})
	}
	return lines
}

// progressOf tells of the first condition that does not hold yet, or else of the very first. A win is not due
// before the try is over.
func progressOf(goal career.Goal, values []int, over bool) string {
	shown := 0
	for i, condition := range slices.Backward(goal.Conditions) {
		if !condition.Holds(values[i]) && (over || condition.Measure.Name != "won") {
			shown = i
		}
	}
	condition := goal.Conditions[shown]
	value := values[shown]
	fails := !condition.Holds(value)
	switch {
	case condition.Measure.Name == "won" && fails && over:
		return "no win"
	case condition.Measure.Name == "help" && fails:
		return "helped"
	case condition.Measure.Name == "won", condition.AtMost && value == 0:
		return ""
	case condition.Measure.Name == "place":
		return sprites.Ordinal(value)
	case condition.Measure.Name == "lead":
		return fmt.Sprintf("%+d", value)
	case condition.AtMost && fails:
		return fmt.Sprintf("%d over", value-condition.Number)
	case condition.AtMost:
		return strconv.Itoa(value)
	default:
		return fmt.Sprintf("%d/%d", value, condition.Number)
	}
}

func goalHeight(words string, width int) int {
	return paragraphHeight(words, width-goalStarWidth-goalProgressWidth) + 2*goalPadding
}

// goalsHeight is the room that drawGoals needs.
func goalsHeight(stage *career.Stage, width int) int {
	height := 0
	for _, goal := range stage.Goals {
		height += goalHeight(goal.Words(), width)
	}
	return height
}

// drawGoals draws one goal under the other, as far as they fit.
func drawGoals(f *ui.Frame, goals []goalLine, box image.Rectangle) {
	for _, goal := range goals {
		height := goalHeight(goal.words, box.Dx())
		if height > box.Dy() {
			return
		}
		row := sprites.CutTop(&box, height, 0)
		f.Fill(image.Rectangle{Min: row.Min, Max: row.Max.Sub(image.Pt(0, 1))}, f.Colors.Background)
		drawPicture(f, goal.star(), sprites.Centre(sprites.CutLeft(&row, goalStarWidth, 0)), 1)
		progress := sprites.CutRight(&row, goalProgressWidth, 0)
		progress.Max.X -= 2 * goalPadding
		progressStyle := sprites.Style{Color: f.Colors.Accent, Align: sprites.AlignRight}
		if goal.missed {
			progressStyle.Color = f.Colors.Bad
		}
		f.Label(goal.progress, progress, progressStyle)
		row.Min.Y += goalPadding
		f.Paragraph(goal.words, row, goalStyle(f, goal))
	}
}

func goalStyle(f *ui.Frame, goal goalLine) sprites.Style {
	if goal.won {
		return sprites.Style{Color: f.Colors.Good}
	}
	return sprites.Style{}
}
