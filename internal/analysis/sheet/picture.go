package sheet

import (
	"fmt"
	"image"
	"image/color"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// Sizes, in pixels.
const (
	pictureWidth = 960
	gap          = 12
	line         = sprites.LineHeight
	titleHeight  = 2 * line
	graphHeight  = 180
	// A card shows one of the worst moves, and a panel one player's account.
	cardsPerRow   = 3
	cardHeight    = 340
	maxHeatHeight = 480
	tableWidth    = 320
)

// Image draws the graph and the worst moves, or each player's heat map and account.
func (s *Sheet) Image(skin *sprites.Skin) *image.RGBA {
	worst := analysis.Worst(s.moves, s.Seat, s.Worst)
	cardRows := (len(worst) + cardsPerRow - 1) / cardsPerRow
	height := graphHeight + gap + cardRows*(cardHeight+gap)
	if analysis.HasAccounts(s.Game) {
		height = len(s.seats()) * (s.panelHeight() + gap)
	}
	raster := sprites.NewRaster(image.Pt(pictureWidth, gap+titleHeight+gap+height))
	raster.Fill(raster.Image.Rect, skin.Colors.Background)
	p := sprites.Painter{Canvas: raster, Skin: skin}
	area := raster.Image.Rect.Inset(gap)
	p.Label(s.title(), sprites.CutTop(&area, titleHeight, gap), sprites.Style{Color: p.Colors.Text, Scale: 2})

	playback := replay.New(s.Game, s.Record)
	if !analysis.HasVerdicts(s.Game) {
		for _, seat := range s.seats() {
			s.drawAccount(p, sprites.CutTop(&area, s.panelHeight(), gap), playback.Picture, seat)
		}
		return raster.Image
	}
	s.drawGraph(p, sprites.CutTop(&area, graphHeight, gap), playback.Picture, worst)
	var row image.Rectangle
	for i, move := range worst {
		if i%cardsPerRow == 0 {
			row = sprites.CutTop(&area, cardHeight, gap)
		}
		s.drawCard(p, sprites.Column(row, i%cardsPerRow, cardsPerRow, gap), i+1, move)
	}
	return raster.Image
}

func (s *Sheet) drawGraph(p sprites.Painter, area image.Rectangle, picture sprites.Picture, worst []analysis.Move) {
	graph := sprites.Graph{Moves: len(s.moves)}
	for _, share := range analysis.Shares(s.moves) {
		graph.Leads = append(graph.Leads, 2*share-1)
	}
	for _, move := range worst {
		graph.Mistakes = append(graph.Mistakes, move.Decision-1)
	}
	for seat := range graph.Names {
		graph.Names[seat] = s.player(seat).Name
		graph.Colors[seat] = colorOf(p, picture, seat)
	}
	graph.Draw(p, area)
}

// colorOf draws a seat's badge out of sight, which is the only way to learn its colour.
func colorOf(p sprites.Painter, picture sprites.Picture, seat int) color.NRGBA {
	unseen := sprites.Painter{Canvas: &sprites.List{}, Skin: p.Skin}
	return picture.Badge(unseen, seat, sprites.Box(0, 0, line, line))
}

func (s *Sheet) drawCard(p sprites.Painter, area image.Rectangle, number int, move analysis.Move) {
	const tagWidth = 24
	// Each card has a playback of its own, since a comparison may leave the board turned.
	playback := replay.New(s.Game, s.Record)
	playback.Seek(playback.StepOf[move.Decision-1])
	p.Panel(area, p.Colors.Line)
	area = area.Inset(gap)

	heading := sprites.CutTop(&area, line, gap/2)
	p.NumberTag(number, sprites.Centre(sprites.CutLeft(&heading, tagWidth, gap/2)))
	ink := playback.Picture.Badge(p, move.Seat, sprites.CutLeft(&heading, line, gap/2))
	decision := fmt.Sprintf("decision %d", move.Decision)
	p.Label(decision, sprites.CutRight(&heading, sprites.TextWidth(decision), gap), sprites.Style{Color: p.Colors.Dim})
	p.Label(s.player(move.Seat).Name, heading, sprites.Style{Color: ink, Bold: true})

	p.Label("better: "+s.moveText(move.Best), sprites.CutBottom(&area, line, 0), sprites.Style{Color: p.Colors.Good})
	loss := fmt.Sprintf("%s loses %s (%s)", s.played(move), s.loss(move.Loss), move.Grade)
	p.Label(loss, sprites.CutBottom(&area, line, gap/2), sprites.Style{Color: p.Colors.Bad})

	if comparer, ok := playback.Picture.(sprites.MoveComparer); ok {
		comparer.Compare(move.Move, move.Best)
		playback.Picture.Animate(sprites.Forever)
	}
	playback.Picture.DrawBoard(p, area)
}

// heatHeight lets a heat map fill the panel's width, with its key under it.
func (s *Sheet) heatHeight() int {
	heat := s.accounts[0].Heat
	return min(maxHeatHeight, (pictureWidth-4*gap)*len(heat)/len(heat[0])) + line + gap
}

// panelHeight has room for a heading, a bar, the heat map and the findings, and for the gaps round them.
func (s *Sheet) panelHeight() int {
	return line + gap/2 + s.heatHeight() + line*len(s.accounts[0].Findings) + 5*gap
}

func (s *Sheet) drawAccount(p sprites.Painter, area image.Rectangle, picture sprites.Picture, seat int) {
	p.Panel(area, p.Colors.Line)
	area = area.Inset(gap)
	heading := sprites.CutTop(&area, line, gap)
	ink := picture.Badge(p, seat, sprites.CutLeft(&heading, line, gap/2))
	p.Label(s.player(seat).Name, sprites.CutLeft(&heading, tableWidth, gap), sprites.Style{Color: ink, Bold: true})
	p.Label(s.scoreText(seat), heading, sprites.Style{Align: sprites.AlignRight})
	bar := sprites.CutTop(&area, gap/2, gap)
	if comparison := s.comparisons[seat]; comparison.Champion > 0 {
		p.Bar(bar, min(1, float64(comparison.Score)/float64(comparison.Champion)), ink)
	}

	account := s.accounts[seat]
	heat := sprites.CutTop(&area, s.heatHeight(), gap)
	if mapper, ok := picture.(sprites.HeatMapper); ok {
		mapper.DrawHeatMap(p, heat, account.Heat)
	}
	table := sprites.CutLeft(&area, tableWidth, 3*gap)
	for _, finding := range account.Findings {
		row := sprites.CutTop(&table, line, 0)
		style := sprites.Style{Align: sprites.AlignRight}
		if finding.Advice != "" {
			style.Color = p.Colors.Bad
			advice := finding.Label + ": " + finding.Advice
			area.Min.Y += p.Paragraph(advice, area, sprites.Style{Color: p.Colors.Accent}) + gap/2
		}
		p.Label(finding.Label, row, sprites.Style{Color: p.Colors.Dim})
		p.Label(finding.Text, row, style)
	}
	p.Paragraph(s.rivalsText(seat), area, sprites.Style{Color: p.Colors.Dim})
}
