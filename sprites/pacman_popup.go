package sprites

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/game/pacman"
)

// popupTicks is how long a popup is shown.
const popupTicks = 48

// popup is a text, such as "+50", that floats up from where something happened.
type popup struct {
	pacman.Event
	// tick is when it happened.
	tick int
}

func (pop popup) text() string {
	switch {
	case isTheft(pop.Event):
		return fmt.Sprintf("stole %d!", pop.Points)
	case pop.Points == 0:
		return pop.Item.String() + "!"
	default:
		return fmt.Sprintf("+%d", pop.Points)
	}
}

// drawPopup keeps the text between the left and right edges of an area.
func (v *Pacman) drawPopup(p Painter, pop popup, area image.Rectangle) {
	const (
		startHeight   = 10
		ticksPerPixel = 4
		// This is above 1, so the text fades only in the last third of its time.
		startOpacity = 3
	)
	// Apples are so common that their popups are quiet: thin, without sparks, and gone twice as fast.
	isApple := pop.Item == pacman.Apple
	age := v.state.Tick() - pop.tick
	if isApple {
		age *= 2
	}
	if age >= popupTicks {
		return
	}
	if !isApple {
		v.drawPopupSparks(p, pop, age)
	}

	opacity := startOpacity * float64(popupTicks-age) / popupTicks
	style := Style{
		Color: Fade(p.Colors.Seats[pop.Seat], opacity),
		Align: AlignCentre,
		Bold:  !isApple,
		Halo:  true,
	}
	if isTheft(pop.Event) {
		style.Scale = largeText
	}
	text := pop.text()
	width := TextWidth(text) * style.scale()

	centre := v.maze.cellCentre(pop.Cell)
	centre.Y -= startHeight + age/ticksPerPixel
	centre.X = max(centre.X, area.Min.X+width/2)
	centre.X = min(centre.X, area.Max.X-width/2)
	p.Label(text, Around(centre, width, LineHeight), style)
}

func (v *Pacman) drawPopupSparks(p Painter, pop popup, age int) {
	const (
		sparkTicks        = 24
		pickUpRadiusCells = 2
		theftRadiusCells  = 4
	)
	radius := pickUpRadiusCells * v.maze.cellSize
	if isTheft(pop.Event) {
		radius = theftRadiusCells * v.maze.cellSize
	}
	progress := float64(age) / sparkTicks
	p.Sparks(v.maze.cellCentre(pop.Cell), radius, progress, p.Colors.Seats[pop.Seat])
}
