package sprites

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/botcade/botcade/game/pacman"
)

const (
	pacmanCardHeight = 76
	// iconSize is the side of the small images in the legend, on the cards and in the chart.
	iconSize = 16
	// barHeight is the thickness of a bar that shows time running out.
	barHeight = 4
	// smallGap is the space between things that belong together.
	smallGap = 2
)

func ticksToDuration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / pacman.TicksPerSecond
}

// drawHeader draws the heading, and the time that is left as a clock and as a bar.
func (v *Pacman) drawHeader(p Painter, area image.Rectangle) {
	const warningTicks = 10 * pacman.TicksPerSecond
	ticksLeft := pacman.GameTicks - v.state.Tick()
	bar := CutBottom(&area, barHeight, smallGap)
	p.Bar(bar, float64(ticksLeft)/pacman.GameTicks, p.Colors.Accent)
	p.drawHeading("PACMAN", v.cast, area)

	clockColor := p.Colors.Text
	if ticksLeft <= warningTicks {
		clockColor = p.Colors.Bad
	}
	p.Label(formatClock(ticksToDuration(ticksLeft)), area, Style{
		Color: clockColor,
		Scale: largeText,
		Align: AlignCentre,
		Bold:  true,
	})
}

// drawLegend draws a centred line that says what each item does.
func (v *Pacman) drawLegend(p Painter, area image.Rectangle) {
	const (
		gapAfterIcon      = 4
		gapBetweenEntries = 16
	)
	items := []pacman.Item{pacman.Apple, pacman.Pineapple, pacman.Boots, pacman.Cloak}
	if v.hasRivals() {
		items = append(items, pacman.Star)
	}

	width := (len(items) - 1) * gapBetweenEntries
	for _, item := range items {
		width += iconSize + gapAfterIcon + TextWidth(describeItem(item))
	}
	area.Min.X += max(0, area.Dx()-width) / 2

	for _, item := range items {
		text := describeItem(item)
		iconBox := CutLeft(&area, iconSize, gapAfterIcon)
		textBox := CutLeft(&area, TextWidth(text), gapBetweenEntries)
		p.Icon(item.String(), iconBox, Plain)
		p.Label(text, textBox, Style{Color: p.Colors.Dim})
	}
}

func describeItem(item pacman.Item) string {
	switch item {
	case pacman.Boots:
		return "double speed"
	case pacman.Cloak:
		return "through walls"
	case pacman.Star:
		return "steal half"
	default:
		return fmt.Sprintf("+%d", item.Points())
	}
}

func (v *Pacman) hasRivals() bool { return v.state.Seats() > 1 }

// drawCard draws a player's figure, name, rank, score and effects. The leader's card has a coloured edge.
func (v *Pacman) drawCard(p Painter, seat int, card image.Rectangle) {
	const (
		gapAfterBadge = 8
		rankWidth     = 20
	)
	player := v.state.Pacman(seat)
	seatColor := p.Colors.Seats[seat]
	rank := v.state.Ranks()[seat]

	edgeColor := p.Colors.Line
	if rank == 1 && player.Score > 0 {
		edgeColor = seatColor
	}
	p.Panel(card, edgeColor)
	content := card.Inset(cardPadding)
	content.Min.X += smallGap
	content.Max.X -= smallGap

	effectsLine := CutBottom(&content, iconSize, smallGap)
	v.drawEffectTimers(p, seat, effectsLine)

	badgeColumn := CutLeft(&content, badgeSize, gapAfterBadge)
	v.Badge(p, seat, squareAround(Centre(badgeColumn), badgeSize))

	nameLine := CutTop(&content, LineHeight, 0)
	if v.hasRivals() {
		rankBox := CutRight(&nameLine, rankWidth, smallGap)
		p.Label(Ordinal(rank), rankBox, Style{Color: p.Colors.Dim, Align: AlignRight})
	}
	p.Label(v.cast.Names[seat], nameLine, Style{Color: seatColor, Bold: true})

	p.Label(strconv.Itoa(player.Score), content, Style{Scale: largeText, Bold: true})
	if player.Faults > 0 {
		p.Label(describeFaults(player), content, Style{Color: p.Colors.Bad, Align: AlignRight})
	}
}

func describeFaults(player pacman.Pacman) string {
	if player.Out {
		return "out"
	}
	return Count(player.Faults, "fault")
}

// drawEffectTimers draws an icon for each effect, with a bar for the time that is left of it.
func (v *Pacman) drawEffectTimers(p Painter, seat int, area image.Rectangle) {
	const (
		gapBetweenTimers = 6
		inactiveOpacity  = 0.3
	)
	effects := effectsOf(v.state.Pacman(seat))
	if !v.hasRivals() {
		effects = effects[:onePlayerEffects]
	}
	for i, e := range effects {
		tint := Plain
		if e.ticksLeft == 0 {
			tint = Fade(Plain, inactiveOpacity)
		}
		column := Column(area, i, len(effects), gapBetweenTimers)
		iconBox := CutLeft(&column, iconSize, smallGap)
		p.Icon(e.icon, iconBox, tint)

		bar := Around(Centre(column), column.Dx(), barHeight)
		p.Bar(bar, float64(e.ticksLeft)/float64(e.totalTicks), p.Colors.Seats[seat])
	}
}
