package sprites

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game/pacman"
)

// A large card has its figure beside the name and a large score. A small one has two lines of small text.
const (
	largeCardHeight   = 42
	minLargeCardWidth = 140
	smallCardHeight   = 38
)

// drawCard draws a player's figure, name, score and effects. The leader has a crown and a coloured edge.
func (v *Pacman) drawCard(p Painter, seat int, card image.Rectangle) {
	player := v.state.Pacman(seat)
	isLarge := card.Dy() >= largeCardHeight
	leads := v.hasRivals() && player.Score > 0 && player.Score == slices.Max(v.state.Scores())
	edge := p.Colors.Line
	if leads {
		edge = p.Colors.Seats[seat]
	}
	note := describeFaults(player, isLarge)
	noteColor := p.Colors.Bad

	if change, age, found := v.theftChange(seat); found {
		note, noteColor = theftNote(p, change)
		edge = noteColor
		if change.lost && !p.Calm {
			card = card.Add(image.Pt(shakeAt(age), 0))
		}
		p.Panel(card, edge)
		const glowOpacity = 0.25
		p.Fill(card.Inset(borderWidth), Fade(edge, glowOpacity))
	} else {
		p.Panel(card, edge)
	}

	content := shrink(card, borderWidth+smallGap, borderWidth)
	var figure, nameLine image.Rectangle
	scoreStyle := Style{Bold: true}
	if isLarge {
		figure = squareAround(Centre(CutLeft(&content, badgeSize, cardGap)), badgeSize)
		nameLine = CutTop(&content, LineHeight, 0)
		scoreStyle.Scale = largeText
	} else {
		nameLine = CutTop(&content, LineHeight, 0)
		figure = CutLeft(&nameLine, iconSize, smallGap).Add(image.Pt(0, 1))
	}
	switch {
	case player.Out:
		const outOpacity = 0.4
		p.Icon(pacmanImage(seat), figure, Fade(Plain, outOpacity))
	case isLarge:
		v.cast.drawFigure(p, v, seat, figure)
	default:
		v.Badge(p, seat, figure)
	}

	if note != "" {
		p.Label(note, CutRight(&nameLine, TextWidth(note), smallGap), Style{Color: noteColor})
	}
	p.Label(v.cast.Names[seat], nameLine, Style{Color: p.Colors.Seats[seat], Bold: true})

	score := strconv.Itoa(player.Score)
	// The large digits stand a little low in their line.
	scoreBox := CutLeft(&content, TextWidth(score)*scoreStyle.scale(), cardGap)
	p.Label(score, scoreBox.Sub(image.Pt(0, scoreStyle.scale()-1)), scoreStyle)
	if leads {
		drawCrown(p, Centre(CutLeft(&content, crownWidth, 0)))
	}
	v.drawEffectTimers(p, seat, content)
}

func describeFaults(player pacman.Pacman, hasRoom bool) string {
	switch {
	case player.Out:
		return "out"
	case player.Faults == 0:
		return ""
	case hasRoom:
		return Count(player.Faults, "fault")
	default:
		return fmt.Sprintf("%d!", player.Faults)
	}
}

func theftNote(p Painter, change theftChange) (string, color.NRGBA) {
	if change.lost {
		return fmt.Sprintf("-%d", change.points), p.Colors.Bad
	}
	return fmt.Sprintf("+%d", change.points), p.Colors.Good
}

// shakeAt is how far a victim's card is moved, so many ticks after the theft.
func shakeAt(age int) int {
	const ticksPerMove = 2
	moves := [...]int{2, -2, 2, -2, 2, -2, 1, -1, 1, -1}
	if age/ticksPerMove >= len(moves) {
		return 0
	}
	return moves[age/ticksPerMove]
}

const crownWidth = 14

// drawCrown draws seven columns that stand on one line.
func drawCrown(p Painter, centre image.Point) {
	const columnWidth = 2
	heights := [...]int{10, 6, 8, 12, 8, 6, 10}
	for i, height := range heights {
		left := centre.X - crownWidth/2 + i*columnWidth
		p.Fill(Box(left, centre.Y+5-height, columnWidth, height), p.Colors.Accent)
	}
}

// drawEffectTimers draws an icon for each running effect from the right, over a bar for the time that is left of it.
// If there is no room for all, the star and the shield come first.
func (v *Pacman) drawEffectTimers(p Painter, seat int, area image.Rectangle) {
	const barHeight = 2
	for _, e := range slices.Backward(effectsOf(v.state.Pacman(seat))) {
		if e.ticksLeft == 0 || area.Dx() < iconSize {
			continue
		}
		box := Around(Centre(CutRight(&area, iconSize, 1)), iconSize, iconSize+barHeight)
		bar := CutBottom(&box, barHeight, 0)
		p.Icon(e.icon, box, Plain)
		p.Bar(bar, float64(e.ticksLeft)/float64(e.totalTicks), p.Colors.Seats[seat])
	}
}
