package sprites

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// theftTicks is how long a theft is shown.
	theftTicks = 2 * pacman.TicksPerSecond
	// theftWellSize is the side of the dark square behind each figure on a banner.
	theftWellSize = badgeSize + 2*cardGap
	// theftMargin is the room at each end of a banner that the text leaves to a figure.
	theftMargin = cardPadding + theftWellSize + sectionGap
)

// theftChange is what the recent thefts did to a score.
type theftChange struct {
	points int
	lost   bool
}

// theftChange also returns the ticks since the last theft that a seat had a part in.
func (v *Pacman) theftChange(seat int) (change theftChange, age int, found bool) {
	for _, theft := range v.thefts {
		if seat == theft.Seat || seat == theft.Victim {
			change.points += theft.Points
			change.lost = seat == theft.Victim
			age = v.state.Tick() - theft.tick
			found = true
		}
	}
	return change, age, found
}

// drawThefts draws a banner for each recent theft. It returns what the banners cover.
func (v *Pacman) drawThefts(p Painter, room image.Rectangle, covered []image.Rectangle) image.Rectangle {
	if len(v.thefts) == 0 {
		return image.Rectangle{}
	}

	// The newest comes first. The others are left out if they would take more than a third of the room.
	var banners []theftBanner
	var size image.Point
	for _, theft := range slices.Backward(v.thefts) {
		banner := v.newTheftBanner(theft.Event, room.Size())
		if len(banners) > 0 && size.Y+banner.size().Y > room.Dy()/3 {
			break
		}
		banners = append(banners, banner)
		size.X = max(size.X, banner.size().X)
		size.Y += banner.size().Y + cardGap
	}

	all := v.leastInTheWay(v.bannerPlaces(size, room), covered)
	rest := all
	for _, banner := range banners {
		banner.draw(p, CutTop(&rest, banner.size().Y, cardGap))
	}
	return all
}

// drawTheftFlash lights up the edge of the maze for a moment after a theft.
func (v *Pacman) drawTheftFlash(p Painter) {
	const (
		flashTicks   = 36
		maxThickness = 8
		// This is above 1, so the flash fades only in the second half of its time.
		startOpacity = 2
	)
	if p.Calm || len(v.thefts) == 0 {
		return
	}
	age := v.state.Tick() - v.thefts[len(v.thefts)-1].tick
	if age >= flashTicks {
		return
	}
	opacity := startOpacity * float64(flashTicks-age) / flashTicks
	thickness := min(maxThickness, borderWidth+v.port.cellSize()/4)
	p.Frame(v.port.window, thickness, Fade(p.Colors.Bad, opacity))
}

// bannerPlaces returns where banners may go, best first: under the maze, and then from the top of the room down.
func (v *Pacman) bannerPlaces(size image.Point, room image.Rectangle) []image.Rectangle {
	const steps = 4
	left := Centre(room).X - size.X/2
	var places []image.Rectangle
	under := Box(left, v.port.window.Max.Y+sectionGap, size.X, size.Y)
	if under.In(room) {
		places = append(places, under)
	}
	inner := room.Inset(sectionGap + cardGap)
	// The edges are tried before the middle.
	for _, step := range [...]int{0, steps, 1, steps - 1, steps / 2} {
		top := inner.Min.Y + (inner.Dy()-size.Y+cardGap)*step/steps
		places = append(places, Box(left, top, size.X, size.Y))
	}
	return places
}

// theftBanner says who robbed whom of how much, between their two figures.
type theftBanner struct {
	pacman.Event
	lines []string
	scale int
}

// newTheftBanner uses one line if that fits, and else two with shortened names.
func (v *Pacman) newTheftBanner(theft pacman.Event, room image.Point) theftBanner {
	const (
		verb = " robs "
		// A room of this height can afford the largest text.
		tallRoom = 400
	)
	thief := v.cast.Names[theft.Seat]
	victim := v.cast.Names[theft.Victim]
	loot := fmt.Sprintf("of %d!", theft.Points)
	if theft.Points == 0 {
		loot = "of nothing!"
	}
	width := room.X - 2*cardGap - 2*theftMargin
	line := thief + verb + victim + " " + loot
	banner := theftBanner{Event: theft, lines: []string{line}, scale: largeText}
	switch {
	case room.Y >= tallRoom && TextWidth(line)*hugeText <= width:
		banner.scale = hugeText
	case TextWidth(line)*largeText > width:
		// A short name leaves its share of the line to the other.
		namesWidth := width/largeText - TextWidth(verb)
		thief = Shorten(thief, max(namesWidth/2, namesWidth-TextWidth(victim)))
		victim = Shorten(victim, namesWidth-TextWidth(thief))
		banner.lines = []string{thief + verb + victim, loot}
	}
	return banner
}

// lineHeight is less than usual, because large lines look far apart.
func (b theftBanner) lineHeight() int { return (LineHeight - 2) * b.scale }

func (b theftBanner) size() image.Point {
	width := 0
	for _, line := range b.lines {
		width = max(width, TextWidth(line)*b.scale)
	}
	height := max(theftWellSize, len(b.lines)*b.lineHeight())
	return image.Pt(width+2*theftMargin, height+2*cardPadding)
}

func (b theftBanner) draw(p Painter, box image.Rectangle) {
	p.fillRounded(box, p.Colors.Accent)
	// The dark outline parts the banner from bright walls.
	p.Frame(box.Inset(-borderWidth), borderWidth, p.Colors.Background)
	content := box.Inset(cardPadding)
	drawTheftFigure(p, CutLeft(&content, theftWellSize, 0), pacmanImage(b.Seat)+"_open")
	drawTheftFigure(p, CutRight(&content, theftWellSize, 0), pacmanImage(b.Victim)+"_closed")

	text := Around(Centre(content), content.Dx(), len(b.lines)*b.lineHeight())
	style := Style{Color: p.Colors.Background, Scale: b.scale, Align: AlignCentre, Bold: true}
	for _, line := range b.lines {
		p.Label(line, CutTop(&text, b.lineHeight(), 0), style)
	}
}

func drawTheftFigure(p Painter, area image.Rectangle, name string) {
	p.fillRounded(squareAround(Centre(area), theftWellSize), p.Colors.Background)
	p.Icon(name, squareAround(Centre(area), badgeSize), Plain)
}
