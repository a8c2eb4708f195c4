package sprites

import "math"

// cameraAxis moves a camera in one direction, across or down. Its distances are in cells.
type cameraAxis struct {
	// cells is the length of the maze, and pixels that of the board.
	cells, pixels float64
	// hasGaps is set if a pacman can walk across this axis's border.
	hasGaps bool

	// centre is the place in the middle of the board, and speed is how far it moves in a tick.
	centre, speed float64
	// lead is how far it aims ahead of a moving pacman.
	lead float64

	// places holds where the followed pacmen are now. cloaked is set if one of them can pass through walls.
	places  []float64
	cloaked bool
}

// edgeCells is the least distance from a person's pacman to the edge of the board.
const edgeCells = 1

func (a *cameraAxis) forget() {
	a.places = a.places[:0]
	a.cloaked = false
}

func (a *cameraAxis) watch(place float64, cloaked bool) {
	a.places = append(a.places, place)
	a.cloaked = a.cloaked || cloaked
}

func (a *cameraAxis) wraps() bool { return a.hasGaps || a.cloaked }

// halfView is the distance from the middle of the board to its edge.
func (a *cameraAxis) halfView(cellSize float64) float64 { return a.pixels / cellSize / 2 }

// fits reports whether the whole maze is in view. Half a pixel allows for rounding.
func (a *cameraAxis) fits(cellSize float64) bool { return a.cells*cellSize <= a.pixels+0.5 }

// spanFrom returns the first and last of the followed pacmen, with each at its nearest to a place.
func (a *cameraAxis) spanFrom(from float64) (first, last float64) {
	first = math.Inf(1)
	last = math.Inf(-1)
	for _, place := range a.places {
		nearest := from + shorterWay(from, place, a.cells)
		first = min(first, nearest)
		last = max(last, nearest)
	}
	return first, last
}

// span returns the stretch of the maze that has to be shown. It may reach across the border.
func (a *cameraAxis) span() (first, last float64) {
	if !a.wraps() {
		return a.spanFrom(a.cells / 2)
	}
	first, last = a.spanFrom(a.centre)
	// Going round the other way must be much shorter, or people half a maze apart would swing the camera to and fro.
	for _, place := range a.places {
		otherFirst, otherLast := a.spanFrom(place)
		if otherLast-otherFirst < last-first-a.cells/3 {
			first, last = otherFirst, otherLast
		}
	}
	return first, last
}

// cellSizeToShow returns the size at which a length fills the board. More than the whole maze is never needed.
func (a *cameraAxis) cellSizeToShow(length float64) float64 {
	return a.pixels / min(length, a.cells)
}

// roomyCellSize shows all the followed pacmen, and some cells beyond them.
func (a *cameraAxis) roomyCellSize() float64 {
	const marginCells = 4
	first, last := a.span()
	return a.cellSizeToShow(last - first + 2*marginCells)
}

// largestCellSize just shows all the followed pacmen from where the camera is now.
func (a *cameraAxis) largestCellSize() float64 {
	first, last := a.spanFrom(a.centre)
	farthest := max(a.centre-first, last-a.centre)
	return a.cellSizeToShow(2 * (farthest + edgeCells))
}

// wayToGo is the signed distance to where the camera would best be.
func (a *cameraAxis) wayToGo(cellSize float64) float64 {
	if a.fits(cellSize) {
		return shorterWay(a.centre, a.cells/2, a.cells)
	}
	first, last := a.span()
	middle := (first + last) / 2
	aim := middle + a.lead
	if !a.wraps() {
		// There is nothing to see beyond a closed border.
		half := a.halfView(cellSize)
		aim = min(max(aim, half), a.cells-half)
	}
	return shorterWay(a.centre, middle, a.cells) + aim - middle
}

// lookAhead takes note of a pacman's latest step.
func (a *cameraAxis) lookAhead(before, now, cellSize float64) {
	const (
		// Gliding lags by ten ticks, so this shows what the pacman reaches twelve ticks from now.
		ticksAhead = 22
		// The lead changes slowly, so that a zigzag does not shake the view.
		sharePerTick = 0.04
		// It is at most this share of the way to the board's edge.
		maxShareOfView = 0.7
	)
	limit := maxShareOfView * a.halfView(cellSize)
	wanted := shorterWay(before, now, a.cells) * ticksAhead
	a.lead += (min(limit, max(-limit, wanted)) - a.lead) * sharePerTick
}

// glide moves on by one tick. It starts and stops softly.
func (a *cameraAxis) glide(cellSize float64) {
	const (
		shareOfWay   = 0.1
		maxSpeed     = 0.6
		acceleration = 0.35
	)
	wanted := min(maxSpeed, max(-maxSpeed, a.wayToGo(cellSize)*shareOfWay))
	a.speed += (wanted - a.speed) * acceleration
	a.centre += a.speed
}

// pullIntoView moves the camera as little as it must to show the one pacman that it follows.
func (a *cameraAxis) pullIntoView(cellSize float64) {
	if a.fits(cellSize) {
		return
	}
	limit := max(0, a.halfView(cellSize)-edgeCells)
	way := shorterWay(a.centre, a.places[0], a.cells)
	a.centre += way - min(limit, max(-limit, way))
}

// mazeStart is the distance in pixels from the start of a window to that of the maze under its middle.
func (a *cameraAxis) mazeStart(windowPixels, mazePixels int) int {
	share := a.centre / a.cells
	share -= math.Floor(share)
	return nearestInt(float64(windowPixels)/2 - share*float64(mazePixels))
}
