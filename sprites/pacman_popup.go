package sprites

import (
	"fmt"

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

// drawPopup keeps the text between the left and right edges of the board.
func (v *Pacman) drawPopup(p Painter, pop popup) {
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
	centre := v.port.locate(middleOfCell(pop.Cell))
	if age >= popupTicks || !centre.In(v.port.window) {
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
	hasLargeCells := v.port.cellSize() >= 2*tileSize
	if isTheft(pop.Event) || (hasLargeCells && !isApple) {
		style.Scale = largeText
	}
	text := pop.text()
	width := TextWidth(text) * style.scale()

	centre.Y -= max(startHeight, v.port.cellSize())
	if !p.Calm {
		centre.Y -= age / ticksPerPixel
	}
	centre.X = max(centre.X, v.board.Min.X+sectionGap+width/2)
	centre.X = min(centre.X, v.board.Max.X-sectionGap-width/2)
	centre.Y = max(centre.Y, v.board.Min.Y+LineHeight*style.scale()/2)
	p.Label(text, Around(centre, width, LineHeight), style)
}

func (v *Pacman) drawPopupSparks(p Painter, pop popup, age int) {
	const (
		sparkTicks        = 24
		pickUpRadiusCells = 2
		theftRadiusCells  = 4
	)
	radius := pickUpRadiusCells * v.port.cellSize()
	if isTheft(pop.Event) {
		radius = theftRadiusCells * v.port.cellSize()
	}
	progress := float64(age) / sparkTicks
	p.Sparks(v.port.locate(middleOfCell(pop.Cell)), radius, progress, p.Colors.Seats[pop.Seat])
}
