package sprites

import (
	"image"
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

// cameraTick is what the camera needs to know of one tick. Stepped keeps one for each tick, and the camera moves
// through them in order. So it ends in the same place however often it is drawn, and whenever its view is set.
type cameraTick struct {
	positions [len(Palette{}.Seats)]mazePoint
	cloaked   [len(Palette{}.Seats)]bool
	// subject is the director's choice.
	subject int
}

func newCameraTick(state *pacman.State, subject int) cameraTick {
	tick := cameraTick{subject: subject}
	for seat := range state.Seats() {
		player := state.Pacman(seat)
		tick.positions[seat] = positionOf(player)
		tick.cloaked[seat] = player.Ghost > 0
	}
	return tick
}

// cameraCellSize is the size of a cell when the camera has no need to zoom out. The maze covers the room, or nearly.
func cameraCellSize(m *pacman.Map, room image.Point) int {
	const (
		minSize = 2 * tileSize
		// Growing in steps of half a tile keeps the enlarged pixels even.
		step = tileSize / 2
		// The size is rounded down if the maze then still covers this share of each side.
		minShare = 0.92
		// A tiny or thin map is not blown up so far that fewer cells than this are in view, except on small screens.
		minCellsInView = 8
	)
	cells := cellsOf(m)
	covering := max(float64(room.X)/float64(cells.X), float64(room.Y)/float64(cells.Y))
	size := int(covering) / step * step
	if float64(size) < minShare*covering {
		size += step
	}
	maxSize := max(2*minSize, min(room.X, room.Y)/minCellsInView/step*step)
	return min(maxSize, max(minSize, size))
}

// pacmanCamera follows some people, or with none the director's subject, on a board of one size.
type pacmanCamera struct {
	people       []int
	room         image.Point
	across, down cameraAxis
	// cellSize is below usualCellSize while the camera has zoomed out.
	cellSize      float64
	usualCellSize int
	// ticksDone counts the ticks that it has moved through.
	ticksDone int
}

func newPacmanCamera(m *pacman.Map, room image.Point, people []int) *pacmanCamera {
	cells := cellsOf(m)
	c := &pacmanCamera{
		people:        people,
		room:          room,
		across:        cameraAxis{cells: float64(cells.X), pixels: float64(room.X)},
		down:          cameraAxis{cells: float64(cells.Y), pixels: float64(room.Y)},
		usualCellSize: cameraCellSize(m, room),
	}
	for row := range cells.Y {
		if !m.IsWall(row, 0) && !m.IsWall(row, cells.X-1) {
			c.across.hasGaps = true
		}
	}
	for column := range cells.X {
		if !m.IsWall(0, column) && !m.IsWall(cells.Y-1, column) {
			c.down.hasGaps = true
		}
	}
	return c
}

func (c *pacmanCamera) isFor(room image.Point, people []int) bool {
	return c.room == room && slices.Equal(c.people, people)
}

// catchUp moves through the ticks that it has not seen yet.
func (c *pacmanCamera) catchUp(ticks []cameraTick) {
	if c.ticksDone == 0 {
		c.start(&ticks[0])
		c.ticksDone = 1
	}
	for ; c.ticksDone < len(ticks); c.ticksDone++ {
		c.move(&ticks[c.ticksDone-1], &ticks[c.ticksDone])
	}
}

// watch tells the axes where the followed pacmen are.
func (c *pacmanCamera) watch(tick *cameraTick) {
	seats := c.people
	if len(seats) == 0 {
		seats = []int{tick.subject}
	}
	c.across.forget()
	c.down.forget()
	for _, seat := range seats {
		c.across.watch(tick.positions[seat].x, tick.cloaked[seat])
		c.down.watch(tick.positions[seat].y, tick.cloaked[seat])
	}
}

// wantedCellSize has room for all the people, and for what is round them.
func (c *pacmanCamera) wantedCellSize() float64 {
	usual := float64(c.usualCellSize)
	if len(c.people) < 2 {
		return usual
	}
	return min(usual, c.across.roomyCellSize(), c.down.roomyCellSize())
}

func (c *pacmanCamera) start(tick *cameraTick) {
	c.watch(tick)
	c.cellSize = c.wantedCellSize()
	c.across.centre += c.across.wayToGo(c.cellSize)
	c.down.centre += c.down.wayToGo(c.cellSize)
	c.keepPeopleInView()
}

func (c *pacmanCamera) move(before, now *cameraTick) {
	// These are the shares of the way that a zoom goes in a tick. Zooming in can wait.
	const (
		zoomOutShare = 0.08
		zoomInShare  = 0.02
		// A zoom ends when it is this near, so that the pixels become even again.
		nearEnough = 0.02
	)
	c.watch(now)
	if len(c.people) < 2 {
		seat := now.subject
		if len(c.people) == 1 {
			seat = c.people[0]
		}
		c.across.lookAhead(before.positions[seat].x, now.positions[seat].x, c.cellSize)
		c.down.lookAhead(before.positions[seat].y, now.positions[seat].y, c.cellSize)
	}

	wanted := c.wantedCellSize()
	switch change := wanted - c.cellSize; {
	case change > nearEnough:
		c.cellSize += max(nearEnough, change*zoomInShare)
	case change < -nearEnough:
		c.cellSize += min(-nearEnough, change*zoomOutShare)
	default:
		c.cellSize = wanted
	}
	c.across.glide(wanted)
	c.down.glide(wanted)
	c.keepPeopleInView()
}

// keepPeopleInView steps in when gliding is too slow.
func (c *pacmanCamera) keepPeopleInView() {
	switch {
	case len(c.people) == 1:
		c.across.pullIntoView(c.cellSize)
		c.down.pullIntoView(c.cellSize)
	case len(c.people) > 1:
		c.cellSize = min(c.cellSize, c.across.largestCellSize(), c.down.largestCellSize())
	}
}

// viewport is what the camera shows on a board of its size.
func (c *pacmanCamera) viewport(board image.Rectangle) viewport {
	cells := image.Pt(int(c.across.cells), int(c.down.cells))
	size := scaledSize(cells, c.cellSize)
	window := Around(Centre(board), min(size.X, board.Dx()), min(size.Y, board.Dy()))
	// Around rounds in a way that can stick out by a pixel.
	window = moveInto(window, board)
	left := window.Min.X + c.across.mazeStart(window.Dx(), size.X)
	top := window.Min.Y + c.down.mazeStart(window.Dy(), size.Y)
	return viewport{
		window:  window,
		maze:    Box(left, top, size.X, size.Y),
		cells:   cells,
		artSize: c.usualCellSize,
	}
}
