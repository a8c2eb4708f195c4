package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const (
	// findingsWidth is the least width of a column of findings.
	findingsWidth  = 320
	findingPadding = 8
)

var accountKeys = []ui.Key{
	{Action: input.Directions, Does: "move"},
	{Action: input.Confirm, Does: "watch the worst case"},
	{Action: input.Next, Does: "next player"},
}

// accountScene is the analysis of a real-time game: where a player went, and where its points did.
type accountScene struct {
	app      *app
	review   *review
	picture  sprites.Picture
	accounts []gamedef.Account
	page     ui.Page

	// comparing is the champion's game in comparedSeat. It is nil if there is none going on.
	comparing    *analysisWork[analysis.Comparison]
	comparedSeat int
	// failed keeps a comparison that has failed from being tried again in every tick.
	failed bool
}

func newAccountScene(a *app, r *review) (*accountScene, error) {
	accounts, err := analysis.Accounts(r.game, r.record)
	if err != nil {
		return nil, err
	}
	return &accountScene{app: a, review: r, picture: replay.New(r.game, r.record).Picture, accounts: accounts}, nil
}

func (s *accountScene) close() {
	s.comparing.stop()
}

func (s *accountScene) update(f *ui.Frame) {
	showKeyBar(f, accountKeys, "leave")
	switch {
	case f.Pressed(input.Next):
		s.review.stepSeat(1)
	case f.Pressed(input.Previous):
		s.review.stepSeat(-1)
	}
	f.Consume(input.Next | input.Previous)
	area := f.Area.Inset(ui.RowGap)
	s.review.showHeader(f, s.picture, ui.NextRow(&area))

	account := s.accounts[s.review.seat]
	if mapper, canMap := s.picture.(sprites.HeatMapper); canMap {
		mapper.DrawHeatMap(f.Painter, cutHeatMap(&area, account.Heat), account.Heat)
	}
	s.page.Begin(f, area)
	if analysis.HasChampion(s.review.game) {
		s.followComparison()
		s.drawComparison(f)
	}
	s.showFindings(f, account.Findings)
	s.page.End(f)
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// followComparison has the champion play in the chosen seat, unless it has done so.
func (s *accountScene) followComparison() {
	r := s.review
	if s.comparing != nil {
		comparisons, ended := s.comparing.take()
		for _, comparison := range comparisons {
			r.comparisons[s.comparedSeat] = comparison
		}
		if ended {
			s.app.report(s.comparing.err)
			s.failed = s.comparing.err != nil
		}
		if ended || s.comparedSeat != r.seat {
			s.comparing.stop()
			s.comparing = nil
		}
	}
	if _, known := r.comparisons[r.seat]; !known && s.comparing == nil && !s.failed {
		s.comparedSeat = r.seat
		s.comparing = r.startComparing(s.app, r.seat)
	}
}

// cutHeatMap takes the map's room off the top or the left of an area, wherever its cells come out larger.
func cutHeatMap(area *image.Rectangle, heat [][]int) image.Rectangle {
	const keyHeight = sprites.LineHeight + 4
	rows := len(heat)
	columns := len(heat[0])
	heightAbove := min(area.Dy()*9/20-keyHeight, area.Dx()*rows/columns)
	widthBeside := area.Dx() - findingsWidth - 3*ui.Margin
	heightBeside := min(area.Dy()-keyHeight, widthBeside*rows/columns)
	if heightBeside > heightAbove {
		return sprites.CutLeft(area, widthBeside, ui.Margin)
	}
	return sprites.CutTop(area, heightAbove+keyHeight, ui.Margin)
}

func (s *accountScene) drawComparison(f *ui.Frame) {
	const barHeight = 10
	comparison, known := s.review.comparisons[s.review.seat]
	words := "The champion is playing this seed…"
	share := 0.0
	if known {
		words = "Share of the champion's score: " + comparison.Text()
		share = float64(comparison.Score) / float64(max(1, comparison.Champion))
	} else if s.failed {
		words = "The champion could not play this seed."
	}
	f.Label(words, s.page.Take(sprites.LineHeight), sprites.Style{Color: f.Colors.Accent, Bold: true})
	f.Bar(s.page.Take(barHeight), share, seatColor(f, s.picture, s.review.seat))
	if comparison.StandIns > 0 {
		note := fmt.Sprintf("In its game, a bot stood in for %s.", sprites.Count(comparison.StandIns, "rival"))
		s.page.Text(note, sprites.Style{Color: f.Colors.Dim})
	}
}

// showFindings has a card for each that matters or can be watched, and under those a table of the rest.
func (s *accountScene) showFindings(f *ui.Frame, findings []gamedef.Finding) {
	var weighty, watchable, rest []gamedef.Finding
	for _, finding := range findings {
		switch {
		case finding.Advice != "":
			weighty = append(weighty, finding)
		case finding.Decision > 0:
			watchable = append(watchable, finding)
		default:
			rest = append(rest, finding)
		}
	}
	columns := max(1, s.page.Rest.Dx()/findingsWidth)
	for row := range slices.Chunk(slices.Concat(weighty, watchable), columns) {
		s.showCards(f, row, columns)
	}
	for row := range slices.Chunk(rest, columns) {
		line := s.page.Take(sprites.LineHeight)
		for i, finding := range row {
			box := sprites.Column(line, i, columns, ui.RowGap)
			box.Min.X += findingPadding
			drawAmount(f, finding, box)
		}
	}
}

// showCards shows a row of cards, all as high as the one with the most to say.
func (s *accountScene) showCards(f *ui.Frame, findings []gamedef.Finding, columns int) {
	const watch = "watch →"
	textWidth := sprites.Column(s.page.Rest, 0, columns, ui.RowGap).Dx() - 2*findingPadding
	height := ui.RowHeight
	for _, finding := range findings {
		height = max(height, sprites.LineHeight+paragraphHeight(s.adviceOf(finding), textWidth)+2*findingPadding)
	}
	row := s.page.Take(height)
	for i, finding := range findings {
		box := sprites.Column(row, i, columns, ui.RowGap)
		pressed, focused := s.page.Area(box)
		f.Card(box, false, focused)
		line := box.Inset(findingPadding)
		if words := s.adviceOf(finding); words != "" {
			under := line
			line = sprites.CutTop(&under, sprites.LineHeight, 0)
			f.Paragraph(words, under, sprites.Style{Color: f.Colors.Dim})
		}
		if finding.Decision > 0 {
			f.Label(watch, sprites.CutRight(&line, sprites.TextWidth(watch), 0), sprites.Style{Color: f.Colors.Accent})
			if pressed {
				s.watch(finding.Decision - 1)
			}
		}
		drawAmount(f, finding, line)
	}
}

// adviceOf has none for a person, because advice is about a bot's code.
func (s *accountScene) adviceOf(finding gamedef.Finding) string {
	if s.review.player(s.review.seat).Spec == entry.Human {
		return ""
	}
	return finding.Advice
}

func drawAmount(f *ui.Frame, finding gamedef.Finding, line image.Rectangle) {
	const labelWidth = 132
	style := sprites.Style{Color: f.Colors.Dim}
	if finding.Advice != "" {
		style = sprites.Style{Color: f.Colors.Bad, Bold: true}
	}
	f.Label(finding.Label, sprites.CutLeft(&line, labelWidth, 0), style)
	f.Label(finding.Text, line, sprites.Style{})
}

// watch opens the replay at the decision with some index.
func (s *accountScene) watch(decision int) {
	scene := newReplayScene(s.app, replay.New(s.review.game, s.review.record))
	// The analysis is one step back, so the replay needs no button for it.
	scene.review = nil
	scene.openAt(decision)
	s.app.scenes.open(scene)
}
