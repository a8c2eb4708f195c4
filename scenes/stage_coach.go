package scenes

// This file shows the coach's line and the goals while a stage is played.

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// newsTicks is how long a new line of the coach, or a new star, stands out.
const newsTicks = 60

// coachNews notices when the coach says something new, or a star is within reach.
type coachNews struct {
	started bool
	line    string
	// stars is the most that the try has had so far.
	stars int
	// lineUntil and starUntil are the ticks until which those are news.
	lineUntil, starUntil int
}

func (t *stageTry) followNews(f *ui.Frame) {
	news := &t.news
	line := cmp.Or(t.hint, t.tracker.Coach())
	stars := t.tracker.Stars()
	if news.started && line != news.line {
		news.lineUntil = f.Tick + newsTicks
	}
	if news.started && stars > news.stars {
		news.starUntil = f.Tick + newsTicks
		f.Sound(sprites.StarWon)
	}
	news.started = true
	news.line = line
	news.stars = max(news.stars, stars)
}

func (t *stageTry) drawCoachPanel(f *ui.Frame, box image.Rectangle) {
	edge := f.Colors.Line
	if f.Tick < max(t.news.lineUntil, t.news.starUntil) {
		edge = f.Colors.Accent
	}
	f.Panel(box, edge)
}

// drawCoachLine draws the line in the middle of a box's height.
func (t *stageTry) drawCoachLine(f *ui.Frame, box image.Rectangle) {
	var style sprites.Style
	if f.Tick < t.news.lineUntil {
		style.Color = f.Colors.Accent
	}
	box.Min.Y += max(0, box.Dy()-paragraphHeight(t.news.line, box.Dx())) / 2
	f.Paragraph(t.news.line, box, style)
}

// coachHeight has room for the longest line, so that the board does not move.
func (t *stageTry) coachHeight(width int) int {
	height := max(sprites.LineHeight, paragraphHeight(t.news.line, width))
	for _, line := range t.stage.CoachLines() {
		height = max(height, paragraphHeight(line, width))
	}
	return height
}

func (t *stageTry) drawStarSparks(f *ui.Frame, at image.Point) {
	const radius = 48
	f.Sparks(at, radius, 1-float64(t.news.starUntil-f.Tick)/newsTicks, f.Colors.Accent)
}

// movesLeft is empty unless the stage limits the moves.
func (t *stageTry) movesLeft() string {
	if t.stage.Moves == 0 {
		return ""
	}
	return sprites.Count(t.tracker.MovesLeft(), "move") + " left"
}

// hasRoomBesideBoard reports whether the panel of a game of turns is high enough for showCard.
func hasRoomBesideBoard(f *ui.Frame) bool {
	const leastHeight = 600
	return !f.Upright() && f.Window.Dy() >= leastHeight
}

// showCard takes its room off the top of the panel beside a board.
func (t *stageTry) showCard(f *ui.Frame, panel *image.Rectangle) {
	const padding = 8
	t.followNews(f)
	width := panel.Dx() - 2*padding
	coachHeight := t.coachHeight(width)
	height := sprites.LineHeight + coachHeight + 2*ui.RowGap + goalsHeight(t.stage, width) + 2*padding
	box := sprites.CutTop(panel, height, ui.RowGap)
	t.drawCoachPanel(f, box)
	box = box.Inset(padding)

	heading := sprites.CutTop(&box, sprites.LineHeight, ui.RowGap)
	f.Label(t.movesLeft(), sprites.CutRight(&heading, sprites.TextWidth(t.movesLeft()), padding), sprites.Style{})
	f.Label(t.stage.Title, heading, sprites.Style{Color: f.Colors.Accent, Bold: true})
	t.drawCoachLine(f, sprites.CutTop(&box, coachHeight, ui.RowGap))
	drawGoals(f, t.goals(), box)
	t.drawStarSparks(f, image.Pt(box.Min.X+goalStarWidth/2, sprites.Centre(box).Y))
}

// showStrip takes its room off the top of an area. With room, all goals stand beside the coach's line. Otherwise
// only the next one stands under it, and the pause menu has them all.
func (t *stageTry) showStrip(f *ui.Frame, area *image.Rectangle) {
	const padding, goalsWidth = 6, 400
	t.followNews(f)
	coachWidth := area.Dx() - 2*padding
	allGoals := !f.Small() && !f.Upright()
	nextHeight := t.nextGoalHeight(coachWidth)
	height := t.coachHeight(coachWidth) + nextHeight + 2
	if allGoals {
		coachWidth -= goalsWidth + 2*padding
		height = max(t.coachHeight(coachWidth)+sprites.LineHeight, goalsHeight(t.stage, goalsWidth))
	}
	box := sprites.CutTop(area, height+2*padding, 0)
	t.drawCoachPanel(f, box)
	box = box.Inset(padding)

	var goals image.Rectangle
	if allGoals {
		goals = sprites.CutRight(&box, goalsWidth, 2*padding)
		drawGoals(f, t.goals(), goals)
		heading := sprites.CutTop(&box, sprites.LineHeight, 0)
		f.Label(t.movesLeft(), heading, sprites.Style{Align: sprites.AlignRight})
		f.Label(t.stage.Title, heading, sprites.Style{Color: f.Colors.Accent, Bold: true})
	} else {
		goals = sprites.CutBottom(&box, nextHeight, 2)
		t.drawNextGoal(f, goals)
	}
	t.drawCoachLine(f, box)
	t.drawStarSparks(f, image.Pt(goals.Min.X+goalStarWidth/2, sprites.Centre(goals).Y))
}

// numbersWidth is the room on the right of the next goal.
func (t *stageTry) numbersWidth() int {
	if t.stage.Moves == 0 {
		return goalProgressWidth
	}
	return goalProgressWidth + sprites.TextWidth(sprites.Count(t.stage.Moves, "move")+" left")
}

func numberedGoal(i int, words string) string {
	return fmt.Sprintf("Star %d: %s", i+1, words)
}

// nextGoalHeight has room for the longest goal.
func (t *stageTry) nextGoalHeight(width int) int {
	height := 0
	for i, goal := range t.stage.Goals {
		height = max(height, paragraphHeight(numberedGoal(i, goal.Words()), width-goalStarWidth-t.numbersWidth()))
	}
	return height
}

// drawNextGoal draws the first goal that is not met, or else the last, with its own star alone.
func (t *stageTry) drawNextGoal(f *ui.Frame, box image.Rectangle) {
	goals := t.goals()
	i := slices.IndexFunc(goals, func(goal goalLine) bool { return !goal.met })
	if i < 0 {
		i = len(goals) - 1
	}
	next := goals[i]
	drawPicture(f, next.star(), sprites.Centre(sprites.CutLeft(&box, goalStarWidth, 0)), 1)
	numbers := strings.TrimSpace(next.progress + "  " + t.movesLeft())
	numbersStyle := sprites.Style{Color: f.Colors.Accent, Align: sprites.AlignRight}
	f.Label(numbers, box, numbersStyle)
	box.Max.X -= t.numbersWidth()
	style := sprites.Style{Color: f.Colors.Accent}
	if next.won {
		style.Color = f.Colors.Good
	}
	words := numberedGoal(i, next.words)
	box.Min.Y += max(0, box.Dy()-paragraphHeight(words, box.Dx())) / 2
	f.Paragraph(words, box, style)
}
