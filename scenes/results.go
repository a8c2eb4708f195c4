package scenes

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// resultsDialog lies over any game that has ended.
type resultsDialog struct {
	form ui.Form
	// age counts the ticks that it has been shown.
	age int
	// offer is nil unless another level would suit the person better.
	offer   *levelOffer
	advisor levelAdvisor
	// review is nil if the game cannot be analysed.
	review *review
}

const (
	resultRowHeight = 40
	mostResultLines = 4
	// quietTicks pass before the buttons show, so that a last move or swipe presses none of them.
	quietTicks = 30
	// In a window lower than heightForOfferRow, an offer shares the other buttons' row.
	heightForOfferRow = 440
)

func (r *resultsDialog) show(f *ui.Frame, screen *gameScreen) {
	const narrow, wide, chartHeight = 440, 780, 170
	r.age++
	live := screen.game
	cue := live.resultCue()
	if r.age == 1 {
		f.Sound(cue)
		r.review = reviewOf(live)
		if screen.playsOn {
			live.remark = "You played on from an earlier game, so this sets no best score."
		} else {
			r.offer = r.advisor.advise(live)
		}
	}
	players := live.record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })
	realTime := live.series.Game.Window.RealTime
	chartBeside := realTime != nil && !f.Upright() && len(players) > 1

	width := f.DialogWidth(narrow)
	height := len(players) * resultRowHeight
	if chartBeside {
		width = f.DialogWidth(wide)
	} else if realTime != nil {
		height += chartHeight
	}
	words := strings.TrimSpace(live.picture.Ending() + "\n" + live.remark)
	wordsHeight := min(len(sprites.Wrap(words, width)), mostResultLines) * sprites.LineHeight

	buttonsHeight := ui.RowHeight
	if r.offer != nil && f.Area.Dy() >= heightForOfferRow {
		buttonsHeight += ui.RowGap + ui.RowHeight
	}

	box := f.Dialog(headline(players), width, height+wordsHeight+2*ui.RowGap+buttonsHeight)
	if cue != sprites.Defeat {
		r.drawFireworks(f, box)
	}
	buttons := sprites.CutBottom(&box, buttonsHeight, ui.RowGap)
	style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	if live.newBest {
		style.Color = f.Colors.Good
	}
	f.Paragraph(words, sprites.CutBottom(&box, wordsHeight, ui.RowGap), style)

	if chartBeside {
		realTime.DrawChart(f.Painter, live.picture, sprites.CutRight(&box, box.Dx()/2, ui.RowGap))
	}
	for _, player := range players {
		row := sprites.CutTop(&box, resultRowHeight-4, 4)
		drawResult(f, live, player, row)
	}
	if realTime != nil && !chartBeside {
		realTime.DrawChart(f.Painter, live.picture, box)
	}
	if r.age > quietTicks {
		r.showButtons(f, screen, buttons)
	}
}

// resultCue is the same for all who watch, unless one person has played against bots.
func (g *liveGame) resultCue() sprites.Cue {
	people := g.people()
	if len(people) != 1 || len(g.entrants) == 1 {
		return sprites.Fanfare
	}
	switch outcomeOf(g.record.Result().Players, people[0]) {
	case outcomeWin:
		return sprites.Victory
	case outcomeLoss, outcomeHeavyLoss:
		return sprites.Defeat
	default:
		return sprites.Fanfare
	}
}

func (r *resultsDialog) showButtons(f *ui.Frame, screen *gameScreen, row image.Rectangle) {
	buttons := 3
	if r.review != nil {
		buttons++
	}
	again := "Rematch"
	if screen.playsOn {
		again = "Try again"
	}
	a := screen.app
	live := screen.game
	r.form.Begin(f)
	var rematch, accept bool
	// The main button comes first, so that it has the focus. A person is urged up, but never down.
	switch {
	case r.offer == nil:
		rematch = r.form.MainButton(again, sprites.Column(row, 0, buttons, ui.RowGap))
	case r.offer.isStepUp:
		accept = r.offer.showButton(f, &r.form, cutOfferBox(&row))
		rematch = r.form.Button("Rematch", sprites.Column(row, 0, buttons, ui.RowGap))
	default:
		offerBox := cutOfferBox(&row)
		rematch = r.form.MainButton("Rematch", sprites.Column(row, 0, buttons, ui.RowGap))
		accept = r.offer.showButton(f, &r.form, offerBox)
	}
	analyse := r.review != nil && r.form.Button(analyseLabel, sprites.Column(row, 1, buttons, ui.RowGap))
	watch := r.form.Button("Replay", sprites.Column(row, buttons-2, buttons, ui.RowGap))
	leave := r.form.Button("Leave", sprites.Column(row, buttons-1, buttons, ui.RowGap))
	// A game from the command line may have nothing under it.
	isOnlyScene := len(a.scenes.stack) == 1
	switch {
	case accept:
		a.report(screen.playLevel(r.offer.level))
	case rematch && screen.playsOn:
		screen.restart()
	case rematch:
		live.series = live.series.Next()
		// A restart clears the dialog, but the advisor has to remember this game.
		advisor := r.advisor
		screen.restart()
		r.advisor = advisor
	case analyse:
		r.review.open(a, len(live.shown))
	case watch:
		openReplay(live, r.review)
	case leave && isOnlyScene:
		a.goToMenu()
	case leave:
		screen.leave()
	}
}

// openReplay shows a game that has just ended. It shares its review with the results.
func openReplay(live *liveGame, r *review) {
	scene := newReplayScene(live.app, replay.New(live.series.Game, live.record))
	scene.review = r
	live.app.scenes.open(scene)
}

// cutOfferBox takes the upper of two rows, or the left part of a single one.
func cutOfferBox(buttons *image.Rectangle) image.Rectangle {
	if buttons.Dy() > ui.RowHeight {
		return ui.NextRow(buttons)
	}
	return sprites.CutLeft(buttons, buttons.Dx()*3/8, ui.RowGap)
}

// drawFireworks draws a burst on each side of the headline. The right one has a head start.
func (r *resultsDialog) drawFireworks(f *ui.Frame, box image.Rectangle) {
	const radius, burstTicks, headStart = 72, 50, 20
	left := image.Pt(box.Min.X+20, box.Min.Y-24)
	right := image.Pt(box.Max.X-20, box.Min.Y-24)
	f.Sparks(left, radius, float64(r.age)/burstTicks, f.Colors.Seats[0])
	f.Sparks(right, radius, float64(r.age+headStart)/burstTicks, f.Colors.Seats[1])
}

func drawResult(f *ui.Frame, live *liveGame, player game.PlayerResult, row image.Rectangle) {
	const rankWidth, badgeWidth, scoreWidth, faultsWidth = 40, 32, 64, 54
	f.Fill(row, f.Colors.Background)
	row = row.Inset(2)
	if len(live.entrants) > 1 {
		style := sprites.Style{Color: f.Colors.Dim, Scale: 2, Align: sprites.AlignCentre}
		f.Label(sprites.Ordinal(player.Rank), sprites.CutLeft(&row, rankWidth, 4), style)
	}
	nameColor := live.picture.Badge(f.Painter, player.Seat, sprites.CutLeft(&row, badgeWidth, 8))
	if portrait := live.portraits(live.fixture)[player.Seat]; portrait != "" {
		f.Icon(portrait, sprites.CutLeft(&row, badgeWidth, 8), sprites.Plain)
	}
	scoreStyle := sprites.Style{Scale: 2, Align: sprites.AlignRight, Bold: true}
	f.Label(strconv.Itoa(player.Score), sprites.CutRight(&row, scoreWidth, 8), scoreStyle)
	if player.Faults > 0 {
		style := sprites.Style{Color: f.Colors.Bad, Align: sprites.AlignRight}
		f.Label(sprites.Count(player.Faults, "fault"), sprites.CutRight(&row, faultsWidth, 4), style)
	}
	f.Label(player.Name, row, sprites.Style{Color: nameColor, Scale: 2})
}

// headline takes the players in the order of their ranks.
func headline(players []game.PlayerResult) string {
	const nameWidth = 120
	switch {
	case len(players) == 1:
		return "Time's up!"
	case players[1].Rank == 1:
		return "A draw!"
	default:
		return sprites.Shorten(players[0].Name, nameWidth) + " wins!"
	}
}
