package sprites

import (
	"image"
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// mazePoint is a place in a maze, in cells from its top left corner. As on the screen, x runs right and y down.
type mazePoint struct{ x, y float64 }

// middleOfCell swaps the axes, because a Coord's X runs down.
func middleOfCell(c pacman.Coord) mazePoint {
	return mazePoint{x: float64(c.Y) + 0.5, y: float64(c.X) + 0.5}
}

// positionOf is where a pacman is now, which may be between two cells.
func positionOf(player pacman.Pacman) mazePoint {
	const eighthsPerCell = 8
	step := player.Facing.Offset()
	point := middleOfCell(player.Cell)
	point.x -= float64(step.Y*player.Behind) / eighthsPerCell
	point.y -= float64(step.X*player.Behind) / eighthsPerCell
	return point
}

// shorterWay is the signed distance between two places on an axis that wraps after so many cells.
func shorterWay(from, to, cells float64) float64 {
	way := to - from
	return way - cells*math.Floor(way/cells+0.5)
}

func nearestInt(x float64) int { return int(math.Floor(x + 0.5)) }

// viewport says where a maze lies on the screen. The maze repeats in every direction, like a wallpaper.
type viewport struct {
	// window is the part of the screen that shows the maze. It is never larger than the maze, so no cell shows twice.
	window image.Rectangle
	// maze is where the copy of the maze lies that is under the middle of the window.
	maze image.Rectangle
	// cells holds the maze's columns and rows.
	cells image.Point
	// artSize is the size of cell that images are made for. A zoom stretches them, which is far quicker.
	artSize int
}

// wholeViewport shows all of a maze, as large as fits, in the middle of an area.
func wholeViewport(m *pacman.Map, area image.Rectangle) viewport {
	size := filledMazeSize(m, area.Size())
	box := Around(Centre(area), size.X, size.Y)
	port := viewport{window: box, maze: box, cells: cellsOf(m)}
	port.artSize = port.cellSize()
	return port
}

func (port viewport) showsAll() bool { return port.window.Size() == port.maze.Size() }

func (port viewport) cellSize() int {
	return max(1, nearestInt(float64(port.maze.Dx())/float64(port.cells.X)))
}

// project returns the screen position of a place, which may lie beyond the maze's borders.
func (port viewport) project(point mazePoint) image.Point {
	return port.maze.Min.Add(image.Point{
		X: nearestInt(point.x * float64(port.maze.Dx()) / float64(port.cells.X)),
		Y: nearestInt(point.y * float64(port.maze.Dy()) / float64(port.cells.Y)),
	})
}

// locate returns the screen position of the copy of a place that is nearest to the middle of the window.
func (port viewport) locate(point mazePoint) image.Point {
	size := port.maze.Size()
	corner := port.window.Min.Sub(size.Sub(port.window.Size()).Div(2))
	return port.project(point).Mod(Box(corner.X, corner.Y, size.X, size.Y))
}

// copiesOf returns a box and its repeats in the eight neighbouring copies of the maze, if they reach into the window.
func (port viewport) copiesOf(box image.Rectangle) []image.Rectangle {
	var boxes []image.Rectangle
	for down := -1; down <= 1; down++ {
		for right := -1; right <= 1; right++ {
			moved := box.Add(image.Pt(right*port.maze.Dx(), down*port.maze.Dy()))
			if moved.Overlaps(port.window) {
				boxes = append(boxes, moved)
			}
		}
	}
	return boxes
}

// figureSize is the side of a pacman or an item. They are a third larger than a cell, to be easy to see.
func figureSize(cellSize int) int {
	const minSize = 5
	return max(minSize, cellSize*4/3)
}

// figureBox returns the square for a pacman or an item at a point of the screen.
func (port viewport) figureBox(centre image.Point) image.Rectangle {
	return squareAround(centre, figureSize(port.cellSize()))
}

// cellsIn converts a distance on the screen to cells.
func (port viewport) cellsIn(pixels image.Point) mazePoint {
	return mazePoint{
		x: float64(pixels.X) * float64(port.cells.X) / float64(port.maze.Dx()),
		y: float64(pixels.Y) * float64(port.cells.Y) / float64(port.maze.Dy()),
	}
}
