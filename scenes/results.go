package scenes

import (
	"cmp"
	"image"
	"slices"
	"strconv"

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
}

// show calls restart if the user asks for a rematch.
func (r *resultsDialog) show(f *ui.Frame, live *liveGame, restart func()) {
	const (
		width             = 480
		textWidth         = 448
		heightWithoutRows = 120
		rowHeight         = 44
		mostEndingLines   = 3
	)
	r.age++
	if r.age == 1 {
		f.Sound(sprites.Fanfare)
	}
	players := live.record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })
	ending := live.picture.Ending()
	endingLines := min(len(sprites.Wrap(ending, textWidth)), mostEndingLines)

	height := heightWithoutRows + rowHeight*len(players) + sprites.LineHeight*endingLines
	box := f.Dialog(headline(players), width, height)
	buttons := sprites.CutBottom(&box, ui.RowHeight, 0)
	r.drawFireworks(f, box)
	for _, player := range players {
		row := sprites.CutTop(&box, rowHeight-ui.RowGap, ui.RowGap)
		drawResult(f, live.picture, player, len(players) > 1, row)
	}
	f.Paragraph(ending, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	r.showButtons(f, live, restart, buttons)
}

func (r *resultsDialog) showButtons(f *ui.Frame, live *liveGame, restart func(), row image.Rectangle) {
	const buttons, gap = 3, 8
	a := live.app
	r.form.Begin(f)
	rematch := r.form.Button("Rematch", sprites.Column(row, 0, buttons, gap))
	watch := r.form.Button("Watch the replay", sprites.Column(row, 1, buttons, gap))
	menu := r.form.Button("Menu", sprites.Column(row, 2, buttons, gap))
	switch {
	case rematch:
		live.series = live.series.Next()
		restart()
	case watch:
		a.scenes.open(newReplayScene(a, replay.New(live.series.Game, live.record)))
	case menu:
		a.goToMenu()
	}
}

// drawFireworks draws a burst on each side of the headline. The right one has a head start.
func (r *resultsDialog) drawFireworks(f *ui.Frame, box image.Rectangle) {
	const radius, burstTicks, headStart = 72, 50, 20
	left := image.Pt(box.Min.X+20, box.Min.Y-24)
	right := image.Pt(box.Max.X-20, box.Min.Y-24)
	f.Sparks(left, radius, float64(r.age)/burstTicks, f.Colors.Seats[0])
	f.Sparks(right, radius, float64(r.age+headStart)/burstTicks, f.Colors.Seats[1])
}

func drawResult(f *ui.Frame, picture sprites.Picture, player game.PlayerResult, withRank bool, row image.Rectangle) {
	const rankWidth, badgeWidth, scoreWidth, faultsWidth = 48, 32, 84, 60
	f.Fill(row, f.Colors.Background)
	row = row.Inset(4)
	if withRank {
		style := sprites.Style{Color: f.Colors.Dim, Scale: 2, Align: sprites.AlignCentre}
		f.Label(sprites.Ordinal(player.Rank), sprites.CutLeft(&row, rankWidth, 4), style)
	}
	nameColor := picture.Badge(f.Painter, player.Seat, sprites.CutLeft(&row, badgeWidth, 12))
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
	const nameWidth = 170
	switch {
	case len(players) == 1:
		return "Time's up!"
	case players[1].Rank == 1:
		return "A draw!"
	default:
		return sprites.Shorten(players[0].Name, nameWidth) + " wins!"
	}
}
