package scenes

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

const (
	// lookTicks let the player see the last position before the results cover it.
	lookTicks = 36
	// ticksPerStar pass from one star's arrival to the next one's.
	ticksPerStar  = 22
	bigStarScale  = 4
	bigStarHeight = 60
)

// stageResults lie over a try that has ended.
type stageResults struct {
	try *stageTry
	// starsBefore is the most that earlier tries had won.
	starsBefore int
	share       shareLine
	form        ui.Form
	age         int
	// review is nil if the try cannot be analysed.
	review *review
}

func (r *stageResults) show(f *ui.Frame, screen *gameScreen) {
	const widest = 480
	r.age++
	// A puzzle has its answer instead, which counts as help.
	if r.age == 1 && !r.try.stage.IsPuzzle() {
		r.review = reviewOf(screen.game)
	}
	shownFor := r.age - lookTicks
	if shownFor < 0 {
		return
	}
	stage := r.try.stage
	if shownFor == 0 && r.try.tracker.Stars() == 0 {
		f.Sound(sprites.Defeat)
	}
	width := f.DialogWidth(widest)
	words := strings.TrimSpace(scoreLine(screen.game) + "\n" + r.remark(screen.game))
	wordsHeight := paragraphHeight(words, width) + ui.RowGap
	listHeight := goalsHeight(stage, width)
	shareHeight := r.share.height(width)

	box := f.Dialog(r.headline(), width, bigStarHeight+wordsHeight+listHeight+shareHeight+ui.RowGap+ui.RowHeight)
	buttons := sprites.CutBottom(&box, ui.RowHeight, ui.RowGap)
	r.share.draw(f, sprites.CutBottom(&box, shareHeight, 0))
	drawGoals(f, r.try.goals(), sprites.CutBottom(&box, listHeight, 0))
	style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	f.Paragraph(words, sprites.CutBottom(&box, wordsHeight, 0), style)
	r.showStars(f, box, shownFor)
	r.showButtons(f, screen, buttons)
}

func (r *stageResults) headline() string {
	stars := r.try.tracker.Stars()
	switch {
	case stars == 0:
		return "Not this time"
	case r.try.endsCareer:
		return "Career complete!"
	case stars == len(r.try.stage.Goals):
		return "Perfect!"
	case r.try.stage.IsDaily():
		return "Daily done!"
	case r.try.stage.IsPuzzle():
		return "Solved!"
	default:
		return "Stage clear!"
	}
}

// scoreLine is such as "You 31 · Pip 14".
func scoreLine(live *liveGame) string {
	var parts []string
	for seat, score := range live.cursor.State.Scores() {
		parts = append(parts, fmt.Sprintf("%s %d", live.fixture.Seated(seat).Name, score))
	}
	return strings.Join(parts, " · ")
}

func (r *stageResults) remark(live *liveGame) string {
	stars := r.try.tracker.Stars()
	switch {
	case stars < r.starsBefore:
		return "You keep your best of " + sprites.Count(r.starsBefore, "star") + "."
	case stars > r.starsBefore && r.starsBefore > 0:
		return "Better than ever!"
	case stars == 0 && live.record == nil:
		return "You have no moves left."
	case stars == 0 && r.try.goOn != nil:
		return "The first goal opens the next stage."
	default:
		return ""
	}
}

// showStars lets the stars land one after the other.
func (r *stageResults) showStars(f *ui.Frame, box image.Rectangle, shownFor int) {
	const landingTicks, sparkTicks, sparkRadius = 6, 30, 64
	all := len(r.try.stage.Goals)
	won := r.try.tracker.Stars()
	// A low window has small stars.
	scale := ui.Clamp(box.Dy()/worldmap.Star.Rect.Dy(), 1, bigStarScale)
	row := ui.Narrowed(box, all*scale*(worldmap.Star.Rect.Dx()+3))
	if r.try.endsCareer && won > 0 {
		drawTrophies(f, box, row, scale)
	}
	for i := range all {
		centre := sprites.Centre(sprites.Column(row, i, all, 0))
		drawPicture(f, worldmap.EmptyStar, centre, scale)
		since := shownFor - i*ticksPerStar - ticksPerStar/2
		if i < won && since == 0 {
			f.Sound(sprites.StarWon)
		}
		switch {
		case i < won && f.Calm:
			drawPicture(f, worldmap.Star, centre, scale)
		case i < won && since >= 0:
			f.Sparks(centre, sparkRadius, float64(since)/sparkTicks, f.Colors.Accent)
			drawPicture(f, worldmap.Star, centre, scale+max(0, landingTicks-since)/2)
		}
	}
	afterStars := shownFor - won*ticksPerStar - ticksPerStar/2
	if won > 0 && afterStars == 0 {
		f.Sound(sprites.Victory)
	}
	if won > 0 && afterStars >= 0 && (won == all || r.try.endsCareer) {
		drawCelebration(f, box, afterStars)
	}
}

// drawTrophies stands one on each side of a row of stars, as large as the box has room for.
func drawTrophies(f *ui.Frame, box, stars image.Rectangle, scale int) {
	room := stars.Min.X - box.Min.X
	scale = ui.Clamp(room/worldmap.Trophy.Rect.Dx(), 1, scale)
	y := sprites.Centre(stars).Y
	drawPicture(f, worldmap.Trophy, image.Pt(box.Min.X+room/2, y), scale)
	drawPicture(f, worldmap.Trophy, image.Pt(box.Max.X-room/2, y), scale)
}

// drawCelebration sends up fireworks on both sides of the stars, for a few seconds.
func drawCelebration(f *ui.Frame, box image.Rectangle, age int) {
	const bursts, ticksPerBurst, burstTicks, radius = 8, 18, 45, 72
	for i := range min(bursts, age/ticksPerBurst+1) {
		at := image.Pt(box.Min.X+i*11, box.Min.Y+i%3*20-20)
		if i%2 == 1 {
			at.X = box.Max.X - i*11
		}
		f.Sparks(at, radius, float64(age-i*ticksPerBurst)/burstTicks, f.Colors.Seats[i%len(f.Colors.Seats)])
	}
}

// answers returns the buttons, with the one that the player most likely wants first.
func (r *stageResults) answers(screen *gameScreen) []answer {
	try := r.try
	live := screen.game
	stars := try.tracker.Stars()
	again := answer{label: "Try again", do: screen.restart}
	leave := answer{label: "Map", do: screen.leave}
	switch {
	case try.stage.IsDaily():
		leave.label = "Leave"
		return []answer{again, leave}
	case stars > 0 && try.goOn != nil:
		next := answer{label: "Next", do: func() {
			screen.leave()
			try.goOn()
		}}
		return []answer{next, again, leave}
	case stars > 0:
		return []answer{leave, again}
	case try.stage.IsPuzzle():
		show := answer{label: "Answer", do: func() { screen.app.openAnswer(screen) }}
		return []answer{again, show, leave}
	case live.record != nil:
		watch := answer{label: "Replay", do: func() { openReplay(live, r.review) }}
		return []answer{again, watch, leave}
	default:
		return []answer{again, leave}
	}
}

func (r *stageResults) showButtons(f *ui.Frame, screen *gameScreen, row image.Rectangle) {
	answers := r.answers(screen)
	if r.review != nil {
		analyse := answer{label: analyseLabel, do: func() { r.review.open(screen.app, len(screen.game.shown)) }}
		answers = slices.Insert(answers, max(1, len(answers)-1), analyse)
	}
	columns := len(answers)
	if r.try.stage.IsDaily() {
		columns++
	}
	r.form.Begin(f)
	var chosen func()
	if r.form.MainButton(answers[0].label, sprites.Column(row, 0, columns, ui.RowGap)) {
		chosen = answers[0].do
	}
	if r.try.stage.IsDaily() {
		r.share.showButton(f, &r.form, sprites.Column(row, 1, columns, ui.RowGap))
	}
	others := answers[1:]
	for i, other := range others {
		if r.form.Button(other.label, sprites.Column(row, columns-len(others)+i, columns, ui.RowGap)) {
			chosen = other.do
		}
	}
	if chosen != nil {
		chosen()
	}
}
