package encodings

import (
	"math"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/learn"
)

// The planes of Pacman. Those from starTimePlane on have a value only where a pacman is.
const (
	wallPlane      = 0
	firstItemPlane = 1
)

const (
	mePlane = firstItemPlane + int(pacman.ItemKinds) + iota
	rivalsPlane
	starTimePlane
	bootsTimePlane
	cloakTimePlane
	safeTimePlane
	scorePlane
	timeLeftPlane
	pacmanPlanes
)

// These units make a timer and a score fit in a byte.
const (
	ticksPerUnit  = 2
	pointsPerUnit = 50
)

const pacmanActions = int(pacman.Right) + 1

type pacmanEncoder struct {
	height, width int
	walls         []uint8
}

func newPacman(first game.View) learn.Encoder {
	h := first.(pacman.View).Helper
	e := &pacmanEncoder{}
	e.height, e.width = h.MapSize()
	e.walls = make([]uint8, e.height*e.width)
	for x := range e.height {
		for y := range e.width {
			if h.IsWall(x, y) {
				e.walls[e.index(wallPlane, pacman.Coord{X: x, Y: y})] = 1
			}
		}
	}
	return e
}

func readPacman(text string, _ map[string]string) (game.View, error) {
	intro, numbers, _ := strings.Cut(text, "turn")
	view, err := pacman.ParseIntro(intro)
	if err != nil {
		return nil, err
	}
	return view.Next("turn" + numbers)
}

func (e *pacmanEncoder) index(plane int, c pacman.Coord) int {
	return (plane*e.height+c.X)*e.width + c.Y
}

func (e *pacmanEncoder) Layout() learn.Layout {
	return learn.Layout{
		Shape:   [3]int{pacmanPlanes, e.height, e.width},
		Dense:   len(e.walls),
		Actions: pacmanActions,
		Pass:    int(pacman.Stay),
		High:    math.MaxUint8,
	}
}

func (e *pacmanEncoder) Observe(view game.View, o *learn.Observation) {
	h := view.(pacman.View).Helper
	copy(o.Dense, e.walls)
	// The pacmen come first, while the list that raise must search is short.
	e.observePacmen(h, o)
	for item := range pacman.ItemKinds {
		for _, cell := range h.Items(item) {
			o.Set(e.index(firstItemPlane+int(item), cell), 1)
		}
	}

	o.Mask[pacman.Stay] = 1
	for _, direction := range pacman.Directions() {
		next := h.Neighbor(h.Me(), direction)
		if h.PacmanGhostCD(0) > 0 || !h.IsWall(next.X, next.Y) {
			o.Mask[direction] = 1
		}
	}
}

func (e *pacmanEncoder) observePacmen(h *pacman.Helper, o *learn.Observation) {
	o.Set(e.index(mePlane, h.Me()), 1)
	raise(o, e.index(timeLeftPlane, h.Me()), inUnits(h.TicksLeft(), pacman.TicksPerSecond))
	for i := range h.PacmanCount() {
		cell := h.PacmanCoord(i)
		if i > 0 {
			raise(o, e.index(rivalsPlane, cell), 1+h.PacmanMovingCD(i))
		}
		raise(o, e.index(starTimePlane, cell), inUnits(h.PacmanPowerupCD(i), ticksPerUnit))
		raise(o, e.index(bootsTimePlane, cell), inUnits(h.PacmanSpeedupCD(i), ticksPerUnit))
		raise(o, e.index(cloakTimePlane, cell), inUnits(h.PacmanGhostCD(i), ticksPerUnit))
		raise(o, e.index(safeTimePlane, cell), inUnits(h.PacmanNoDeadCD(i), ticksPerUnit))
		raise(o, e.index(scorePlane, cell), inUnits(h.PacmanScore(i), pointsPerUnit))
	}
}

// inUnits rounds up, so that only nothing is 0.
func inUnits(amount, unit int) int {
	return (amount + unit - 1) / unit
}

// raise sets a cell, unless another pacman in the same place has given it a larger value.
func raise(o *learn.Observation, index, value int) {
	if value == 0 {
		return
	}
	value = min(value, math.MaxUint8)
	for i, cell := range o.Sparse {
		if cell.Index == index {
			o.Sparse[i].Value = max(cell.Value, uint8(value))
			return
		}
	}
	o.Set(index, value)
}

func (*pacmanEncoder) Move(action int) string { return pacman.Action(action).String() }
