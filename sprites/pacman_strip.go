package sprites

import (
	"image"
	"strings"
	"time"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// iconSize is the side of the small images in the legend, on the cards and in the chart.
	iconSize = 16
	// smallGap is the space between things that belong together.
	smallGap = 2

	// pacmanStripHeight is that of a strip of one row, with the bar for the time.
	pacmanStripHeight = 48
	pacmanClockWidth  = 64
)

func ticksToDuration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / pacman.TicksPerSecond
}

// drawStrip draws the clock and the players' cards at the top of an area, and returns the room that is left.
func (v *Pacman) drawStrip(p Painter, area image.Rectangle) image.Rectangle {
	const (
		timeBarHeight = 2
		// The caption gets only what cards of this width leave over.
		roomyCardWidth = 164
		maxCardWidth   = 220
		shortRowHeight = 32
	)
	seats := v.state.Seats()
	corner := v.View.Corner
	rowWidth := area.Dx() - corner.X - pacmanClockWidth - cardGap

	var row, cards, bar image.Rectangle
	if rowWidth >= seats*(minLargeCardWidth+cardGap) {
		row = CutTop(&area, max(pacmanStripHeight, corner.Y), 0)
		row.Max.X -= corner.X
		bar = CutBottom(&row, timeBarHeight, 0)
		row.Max.X -= cardGap
		v.drawClock(p, CutLeft(&row, pacmanClockWidth, 0))
		cardsWidth := max(seats*roomyCardWidth, rowWidth-v.captionWidth())
		if rowWidth-cardsWidth < minCaptionWidth {
			cardsWidth = rowWidth
		}
		cards = CutLeft(&row, min(cardsWidth, seats*maxCardWidth), 0)
		cards = Around(Centre(cards), cards.Dx(), largeCardHeight)
	} else {
		row = CutTop(&area, max(shortRowHeight, corner.Y), 0)
		row.Max.X -= corner.X + cardGap
		v.drawClock(p, CutLeft(&row, pacmanClockWidth, 0))
		cards = shrink(CutTop(&area, smallCardHeight, smallGap), smallGap, 0)
		bar = CutTop(&area, timeBarHeight, 0)
	}

	v.drawCaption(p, row)
	for seat := range seats {
		v.drawCard(p, seat, Column(cards, seat, seats, cardGap))
	}
	barColor := p.Colors.Accent
	if v.timeIsShort() {
		barColor = p.Colors.Bad
	}
	p.Bar(bar, float64(v.ticksLeft())/float64(v.state.Length()), barColor)
	return area
}

func (v *Pacman) ticksLeft() int { return v.state.Length() - v.state.Tick() }

func (v *Pacman) timeIsShort() bool { return v.ticksLeft() <= 10*pacman.TicksPerSecond }

func (v *Pacman) drawClock(p Painter, area image.Rectangle) {
	style := Style{Scale: largeText, Align: AlignCentre, Bold: true}
	if v.timeIsShort() {
		style.Color = p.Colors.Bad
	}
	if v.isCountingDown() {
		const sparkRadius = 40
		sinceCount := (pacman.TicksPerSecond - v.ticksLeft()%pacman.TicksPerSecond) % pacman.TicksPerSecond
		p.Sparks(Centre(area), sparkRadius, 2*float64(sinceCount)/pacman.TicksPerSecond, p.Colors.Bad)
	}
	p.Label(formatClock(ticksToDuration(v.ticksLeft())), area, style)
}

// minCaptionWidth is the least room in which the map's name and the seed are worth showing.
const minCaptionWidth = 60

// captionLines puts the map's name over the seed.
func (v *Pacman) captionLines() []string { return strings.SplitN(v.cast.caption(), " · ", 2) }

func (v *Pacman) captionWidth() int {
	width := minCaptionWidth
	for _, line := range v.captionLines() {
		width = max(width, TextWidth(line)+sectionGap+cardGap)
	}
	return width
}

func (v *Pacman) drawCaption(p Painter, area image.Rectangle) {
	if area.Dx() < minCaptionWidth {
		return
	}
	lines := v.captionLines()
	area = Around(Centre(area), area.Dx()-sectionGap, len(lines)*LineHeight)
	for _, line := range lines {
		p.Label(line, CutTop(&area, LineHeight, 0), Style{Color: p.Colors.Dim, Align: AlignRight})
	}
}
