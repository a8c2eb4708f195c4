package sprites

import (
	"image"
	"slices"
)

// minChartSize is the least room in which the chart can be read.
var minChartSize = image.Pt(200, 110)

// Draw implements Picture. A strip with the clock and the scores goes at the top, and the board has the rest.
func (v *Pacman) Draw(p Painter, area image.Rectangle) {
	v.port = viewport{}
	if area.Empty() {
		return
	}
	defer p.Clip(Everywhere)
	inside := p.Within(area)
	room := v.drawStrip(inside, area)
	if room.Empty() {
		return
	}
	if v.usesCamera(room) {
		v.drawWithCamera(inside, room, area)
	} else {
		v.drawWholeMaze(inside, room)
	}
}

// drawWithCamera fills the room that the strip has left of an area.
func (v *Pacman) drawWithCamera(p Painter, room, area image.Rectangle) {
	board, smallMap := v.splitForSmallMap(room, area)
	v.drawBoard(p, board)
	v.drawTheftFlash(p)
	if smallMap.Empty() && !v.port.showsAll() {
		smallMap = v.freeCorner(v.smallMapSize(), nil)
	}
	covered := []image.Rectangle{smallMap}
	if !v.port.showsAll() {
		v.drawSmallMap(p, smallMap)
	}
	if v.View.Chart {
		covered = append(covered, v.drawChartOverBoard(p, covered))
	}
	covered = append(covered, v.drawThefts(p, board, covered))
	v.drawMarkers(p, covered)
}

// splitForSmallMap gives the small map a band of its own under the board, if an upright screen can spare one.
func (v *Pacman) splitForSmallMap(room, area image.Rectangle) (board, smallMap image.Rectangle) {
	const (
		maxMapHeight = 80
		// With this share of the area, the maze has two thirds of a window that also has a bar of buttons.
		minMazeShare = 0.73
	)
	if room.Dx() >= room.Dy() {
		return room, image.Rectangle{}
	}
	size := filledMazeSize(v.maze.Map, image.Pt(room.Dx()-2*sectionGap, maxMapHeight))
	board = room
	band := CutBottom(&board, size.Y+sectionGap, 0)
	mazeHeight := cellsOf(v.maze.Map).Y * cameraCellSize(v.maze.Map, board.Size())
	if float64(min(mazeHeight, board.Dy())) < minMazeShare*float64(area.Dy()) {
		return room, image.Rectangle{}
	}
	return board, Around(Centre(band), size.X, size.Y).Inset(-borderWidth)
}

// drawWholeMaze makes the maze as large as fits. The legend and the chart get what is left under it or beside it.
func (v *Pacman) drawWholeMaze(p Painter, room image.Rectangle) {
	size := filledMazeSize(v.maze.Map, room.Size())
	spare := room.Size().Sub(size).Sub(image.Pt(2*sectionGap, 2*sectionGap))
	// A picture without buttons has no key that would show the chart.
	wantsChart := v.View.Chart || v.View.Corner == image.Point{}
	legendHeight := v.legendHeight(room.Dx() - 2*sectionGap)

	board := room
	var legend, chart image.Rectangle
	switch {
	case wantsChart && spare.Y >= legendHeight+2*sectionGap+minChartSize.Y:
		chart = room
		board = CutTop(&chart, size.Y+2*sectionGap, 0)
		legend = shrink(CutTop(&chart, legendHeight, 0), sectionGap, 0)
		chart = chart.Inset(sectionGap)
	case wantsChart && spare.X >= minChartSize.X && room.Dy() >= 2*minChartSize.Y:
		chart = room
		board = CutLeft(&chart, size.X, 0)
		chart = chart.Inset(sectionGap)
		legend = CutTop(&chart, v.legendHeight(chart.Dx()), sectionGap)
	case spare.Y >= legendHeight:
		board.Max.Y -= legendHeight + sectionGap
		top := Centre(board).Y + size.Y/2 + sectionGap
		legend = Box(room.Min.X+sectionGap, top, room.Dx()-2*sectionGap, legendHeight)
	case spare.X/2 >= legendEntryWidth && room.Dy() >= v.legendHeight(legendEntryWidth):
		middle := image.Pt(room.Max.X-(room.Dx()-size.X)/4, Centre(room).Y)
		legend = Around(middle, legendEntryWidth, v.legendHeight(legendEntryWidth))
	}

	v.drawBoard(p, board)
	v.drawTheftFlash(p)
	v.drawLegend(p, legend)
	if chart.Empty() && v.View.Chart {
		v.drawChartOverBoard(p, nil)
	} else {
		v.DrawChart(p, chart)
	}
	v.drawThefts(p, room, nil)
}

// drawChartOverBoard returns what it has covered.
func (v *Pacman) drawChartOverBoard(p Painter, covered []image.Rectangle) image.Rectangle {
	const (
		usualWidth  = 360
		usualHeight = 180
	)
	size := image.Point{
		X: min(usualWidth, v.board.Dx()-2*sectionGap),
		Y: min(usualHeight, max(minChartSize.Y, v.board.Dy()/3)),
	}
	box := v.freeCorner(size, covered)
	v.DrawChart(p, box)
	return box
}

// freeCorner returns a box in the corner of the board where it is least in the way.
func (v *Pacman) freeCorner(size image.Point, covered []image.Rectangle) image.Rectangle {
	inner := v.board.Inset(cardGap)
	right := inner.Max.X - size.X
	bottom := inner.Max.Y - size.Y
	return v.leastInTheWay([]image.Rectangle{
		Box(right, bottom, size.X, size.Y),
		Box(inner.Min.X, bottom, size.X, size.Y),
		Box(right, inner.Min.Y, size.X, size.Y),
		Box(inner.Min.X, inner.Min.Y, size.X, size.Y),
	}, covered)
}

// leastInTheWay returns the first of the best boxes. To cover a followed pacman is worst,
// then to cover one of the other things, and then to come near a followed pacman.
func (v *Pacman) leastInTheWay(boxes, covered []image.Rectangle) image.Rectangle {
	const (
		onPacmanCost   = 100
		onOtherCost    = 10
		nearPacmanCost = 1
	)
	var best image.Rectangle
	lowestCost := 0
	for i, box := range boxes {
		cost := 0
		if slices.ContainsFunc(covered, box.Overlaps) {
			cost += onOtherCost
		}
		for _, seat := range v.followed() {
			figure := v.port.figureBox(v.pointOf(seat))
			if box.Overlaps(figure) {
				cost += onPacmanCost
			} else if box.Overlaps(figure.Inset(-v.port.cellSize())) {
				cost += nearPacmanCost
			}
		}
		if i == 0 || cost < lowestCost {
			best = box
			lowestCost = cost
		}
	}
	return best
}

// moveInto shifts a box as little as it must to lie in an area. One that is too large keeps its top left inside.
func moveInto(box, area image.Rectangle) image.Rectangle {
	left := max(area.Min.X, min(box.Min.X, area.Max.X-box.Dx()))
	top := max(area.Min.Y, min(box.Min.Y, area.Max.Y-box.Dy()))
	return Box(left, top, box.Dx(), box.Dy())
}
