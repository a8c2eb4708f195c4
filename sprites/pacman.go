package sprites

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// Pacman is the Picture of a game of Pacman.
type Pacman struct {
	// View says how to show the game. It may change before any Draw.
	View PacmanView

	cueTracker
	state *pacman.State
	cast  Cast
	chart scoreChart
	// popups and thefts hold the recent events, oldest first.
	popups, thefts []popup

	director pacmanDirector
	// ticks holds what the camera needs to know of every tick so far.
	ticks []cameraTick
	// camera is nil until it is first used.
	camera *pacmanCamera

	maze  Maze
	plan  mazePlan
	tiles mazeTiles
	// board is the area that was last given to the maze, and port is how the maze lay in it.
	board image.Rectangle
	port  viewport
}

// PacmanView says how a game of Pacman is shown. The zero value shows the whole maze.
type PacmanView struct {
	// Camera follows the play with large cells.
	Camera bool
	// WholeIfRoomy does without the camera where the whole maze has cells that are large enough to steer by.
	WholeIfRoomy bool
	// People holds the seats of people. With none, the camera follows the action among the bots.
	People []int
	// Chart lays the score chart over part of the board, or beside it if there is room.
	Chart bool
	// Corner is the room to keep free at the top right of the area, for a window's buttons.
	Corner image.Point
}

// NewPacman returns the picture of a game of Pacman that is about to start.
func NewPacman(state *pacman.State, cast Cast) *Pacman {
	v := &Pacman{
		state: state,
		cast:  cast,
		ticks: []cameraTick{newCameraTick(state, 0)},
		maze:  Maze{Map: state.Map()},
		chart: scoreChart{length: state.Length()},
	}
	v.chart.addSample(state.Scores())
	return v
}

// Stepped implements Picture.
func (v *Pacman) Stepped([]game.Decision) {
	now := v.state.Tick()
	v.popups = dropBefore(v.popups, now-popupTicks+1)
	v.thefts = dropBefore(v.thefts, now-theftTicks+1)
	for _, event := range v.state.Events() {
		pop := popup{Event: event, tick: now}
		v.popups = append(v.popups, pop)
		if isTheft(event) {
			v.thefts = append(v.thefts, pop)
		}
		v.addCue(v.cueFor(event))
	}
	v.addTimeCues()
	if v.state.Over() {
		// No more ticks will come to take a banner away.
		v.thefts = nil
	}
	if now%ticksPerSample == 0 {
		v.chart.addSample(v.state.Scores())
	}
	v.director.update(v.state)
	v.ticks = append(v.ticks, newCameraTick(v.state, v.director.subject))
}

func dropBefore(popups []popup, tick int) []popup {
	for len(popups) > 0 && popups[0].tick < tick {
		popups = popups[1:]
	}
	return popups
}

func isTheft(event pacman.Event) bool { return event.Victim >= 0 }

// Animate implements Picture. In Pacman everything moves with the game's own ticks, so it has nothing to do.
func (*Pacman) Animate(int) bool { return false }

// Place implements Picture: x is the row and y the column. It is also empty for a cell that is out of view.
func (v *Pacman) Place(x, y int) image.Rectangle {
	if !v.maze.contains(x, y) || v.port.window.Empty() {
		return image.Rectangle{}
	}
	centre := v.port.locate(middleOfCell(pacman.Coord{X: x, Y: y}))
	box := squareAround(centre, v.port.cellSize())
	if !box.Overlaps(v.port.window) {
		return image.Rectangle{}
	}
	return box
}

// Voice implements Picture. The text goes just below the pacman, which may be out of view.
func (v *Pacman) Voice(seat int) image.Point {
	const gap = 10
	if v.port.window.Empty() {
		return image.Point{}
	}
	return v.pointOf(seat).Add(image.Pt(0, v.port.cellSize()+gap))
}

// pointOf is where a seat's pacman was last drawn.
func (v *Pacman) pointOf(seat int) image.Point {
	return v.port.locate(positionOf(v.state.Pacman(seat)))
}

func (v *Pacman) isInView(seat int) bool {
	return !v.port.window.Empty() && v.pointOf(seat).In(v.port.window)
}

// people returns the seats of View.People that the game has.
func (v *Pacman) people() []int {
	var seats []int
	for seat := range v.state.Seats() {
		if slices.Contains(v.View.People, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// followed returns the seats that the viewer's eyes are on.
func (v *Pacman) followed() []int {
	if people := v.people(); len(people) > 0 {
		return people
	}
	return []int{v.director.subject}
}

func (v *Pacman) hasRivals() bool { return v.state.Seats() > 1 }

// Ending implements Picture. A game always ends because its time is up, which needs no saying.
func (*Pacman) Ending() string { return "" }

// Badge implements Picture.
func (v *Pacman) Badge(p Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Icon(pacmanImage(seat), area, Plain)
	return p.Colors.Seats[seat]
}

func pacmanImage(seat int) string { return fmt.Sprintf("pacman%d", seat+1) }
