package sprites

import (
	"fmt"
	"image"
	"image/color"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// Pacman is the Picture of a game of Pacman.
type Pacman struct {
	cueTracker
	state *pacman.State
	cast  Cast
	maze  Maze
	chart scoreChart
	// popups holds the recent events, oldest first.
	popups []popup
}

// NewPacman returns the picture of a game of Pacman that is about to start.
func NewPacman(state *pacman.State, cast Cast) *Pacman {
	v := &Pacman{
		state: state,
		cast:  cast,
		maze:  Maze{Map: state.Map()},
	}
	v.chart.addSample(state.Scores())
	return v
}

// Stepped implements Picture.
func (v *Pacman) Stepped([]game.Decision) {
	now := v.state.Tick()
	for len(v.popups) > 0 && now-v.popups[0].tick >= popupTicks {
		v.popups = v.popups[1:]
	}
	for _, event := range v.state.Events() {
		v.popups = append(v.popups, popup{Event: event, tick: now})
		v.addCue(cueFor(event))
	}
	if now%ticksPerSample == 0 {
		v.chart.addSample(v.state.Scores())
	}
}

func isTheft(event pacman.Event) bool { return event.Victim >= 0 }

func cueFor(event pacman.Event) Cue {
	switch {
	case isTheft(event):
		return Theft
	case event.Item == pacman.Apple:
		return Munch
	case event.Item == pacman.Pineapple:
		return Prize
	default:
		return Power
	}
}

// Animate implements Picture. In Pacman everything moves with the game's own ticks, so it has nothing to do.
func (*Pacman) Animate(int) bool { return false }

// Place implements Picture: x is the row and y the column.
func (v *Pacman) Place(x, y int) image.Rectangle {
	if !v.maze.contains(x, y) {
		return image.Rectangle{}
	}
	centre := v.maze.cellCentre(pacman.Coord{X: x, Y: y})
	return squareAround(centre, v.maze.cellSize)
}

// Voice implements Picture. The text goes just below the pacman.
func (v *Pacman) Voice(seat int) image.Point {
	const gap = 10
	player := v.state.Pacman(seat)
	point := v.maze.pointBefore(player.Cell, player.Facing, player.Behind)
	point.Y += v.maze.cellSize + gap
	return point
}

// Ending implements Picture. A game always ends because its time is up, which needs no saying.
func (*Pacman) Ending() string { return "" }

// Badge implements Picture.
func (v *Pacman) Badge(p Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Icon(pacmanImage(seat), area, Plain)
	return p.Colors.Seats[seat]
}

func pacmanImage(seat int) string { return fmt.Sprintf("pacman%d", seat+1) }

// pacmanPanelWidth is the width of the cards when they stand beside the maze.
const pacmanPanelWidth = 226

// Draw implements Picture. The players' cards go under a wide map and beside a tall one.
func (v *Pacman) Draw(p Painter, area image.Rectangle) {
	const (
		headerHeight   = 38
		minChartHeight = 70
	)
	area = area.Inset(sectionGap)
	header := CutTop(&area, headerHeight, sectionGap)
	v.drawHeader(p, header)

	var spare image.Rectangle
	if v.cardsGoBelow(area) {
		spare = v.drawWithCardsBelow(p, area)
	} else {
		spare = v.drawWithCardsBeside(p, area)
	}
	if spare.Dy() >= minChartHeight {
		v.chart.draw(p, spare)
	}
}

// mazeSizeWithCardsBelow leaves room under the maze for the legend and a row of cards.
func (v *Pacman) mazeSizeWithCardsBelow(area image.Rectangle) image.Point {
	room := area.Size()
	room.Y -= sectionGap + LineHeight + sectionGap + pacmanCardHeight
	return mazeSize(v.maze.Map, room)
}

// mazeSizeWithCardsBeside leaves room under the maze for the legend, and on its right for a column of cards.
func (v *Pacman) mazeSizeWithCardsBeside(area image.Rectangle) image.Point {
	room := area.Size()
	room.X -= sectionGap + pacmanPanelWidth
	room.Y -= sectionGap + LineHeight
	return mazeSize(v.maze.Map, room)
}

// cardsGoBelow chooses the layout. In most cases that is the one in which the maze is larger.
func (v *Pacman) cardsGoBelow(area image.Rectangle) bool {
	below := v.mazeSizeWithCardsBelow(area)
	beside := v.mazeSizeWithCardsBeside(area)
	mazeIsVeryWide := below.X > 2*below.Y
	if mazeIsVeryWide || below.X > beside.X {
		return true
	}
	// If the maze is the same size in both, the cards go below only if that leaves little height unused.
	heightUnderMaze := area.Dy() - below.Y
	return below.X == beside.X && heightUnderMaze < 2*pacmanCardHeight
}

// drawWithCardsBelow draws the maze, the legend and the cards, and returns the area that is left.
func (v *Pacman) drawWithCardsBelow(p Painter, area image.Rectangle) image.Rectangle {
	mazeHeight := v.mazeSizeWithCardsBelow(area).Y
	board := CutTop(&area, mazeHeight, sectionGap)
	legend := CutTop(&area, LineHeight, sectionGap)
	cards := CutTop(&area, pacmanCardHeight, sectionGap)

	v.DrawBoard(p, board)
	v.drawLegend(p, legend)
	seats := v.state.Seats()
	for seat := range seats {
		v.drawCard(p, seat, Column(cards, seat, seats, sectionGap))
	}
	return area
}

// drawWithCardsBeside draws the maze, the legend and the cards, and returns the area that is left.
func (v *Pacman) drawWithCardsBeside(p Painter, area image.Rectangle) image.Rectangle {
	sidePanel := CutRight(&area, pacmanPanelWidth, sectionGap)
	legend := CutBottom(&area, LineHeight, sectionGap)

	v.drawLegend(p, legend)
	v.DrawBoard(p, area)
	for seat := range v.state.Seats() {
		card := CutTop(&sidePanel, pacmanCardHeight, cardGap)
		v.drawCard(p, seat, card)
	}
	return sidePanel
}
