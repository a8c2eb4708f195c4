package sprites

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// tileSize is the size at which the images of walls and floor are painted.
	tileSize = 12
	// maxMazeCellSize keeps a small map from being blown up to fill the screen.
	maxMazeCellSize = 4 * tileSize
	// eighthsPerCell is the unit of pacman.Pacman.Behind.
	eighthsPerCell = 8
)

// Maze draws the walls and floor of a Pacman map. It keeps the finished image until the size or the skin changes.
type Maze struct {
	Map *pacman.Map

	// area is where the maze was last drawn.
	area image.Rectangle
	// image is the whole maze, made from skin with cells of cellSize.
	image    *image.RGBA
	skin     *Skin
	cellSize int
}

// mazeSize is the largest size at which a map fits into some room.
func mazeSize(m *pacman.Map, room image.Point) image.Point {
	rows, columns := m.Size()
	cellSize := min(room.X/columns, room.Y/rows)
	if cellSize < 1 {
		// There is not even a pixel for each cell, so the maze is squeezed.
		return image.Point{
			X: max(1, min(room.X, columns)),
			Y: max(1, min(room.Y, rows)),
		}
	}
	if cellSize > tileSize {
		// Growing in steps of half a tile keeps the enlarged pixels even.
		cellSize -= cellSize % (tileSize / 2)
		cellSize = min(cellSize, maxMazeCellSize)
	}
	return image.Pt(columns*cellSize, rows*cellSize)
}

// Draw paints the maze as large as fits, centred in an area, and returns where.
func (z *Maze) Draw(p Painter, area image.Rectangle) image.Rectangle {
	size := mazeSize(z.Map, area.Size())
	z.area = Around(Centre(area), size.X, size.Y)
	_, columns := z.Map.Size()
	cellSize := max(1, size.X/columns)
	if cellSize != z.cellSize || p.Skin != z.skin {
		z.cellSize = cellSize
		z.skin = p.Skin
		z.render()
	}
	p.Sprite(z.image, z.area, Plain)
	return z.area
}

// cellCentre returns the screen position of the middle of a cell.
func (z *Maze) cellCentre(c pacman.Coord) image.Point {
	return z.pointBefore(c, pacman.Stay, 0)
}

// pointBefore returns the screen position of something that moves in a direction,
// and is still some eighths of a cell away from the middle of cell c.
func (z *Maze) pointBefore(c pacman.Coord, direction pacman.Action, eighths int) image.Point {
	// A Coord's X runs down and its Y runs right, which is the other way round from the screen.
	step := direction.Offset()
	eighthsDown := c.X*eighthsPerCell + eighthsPerCell/2 - step.X*eighths
	eighthsRight := c.Y*eighthsPerCell + eighthsPerCell/2 - step.Y*eighths
	rows, columns := z.Map.Size()
	return image.Point{
		X: z.area.Min.X + eighthsRight*z.area.Dx()/(columns*eighthsPerCell),
		Y: z.area.Min.Y + eighthsDown*z.area.Dy()/(rows*eighthsPerCell),
	}
}

// figureSize is the side of a pacman or an item. They are a third larger than a cell, to be easy to see.
func (z *Maze) figureSize() int {
	const minSize = 5
	return max(minSize, z.cellSize*4/3)
}

// figureBox returns the square for a pacman or an item at a point.
func (z *Maze) figureBox(centre image.Point) image.Rectangle {
	return squareAround(centre, z.figureSize())
}

// render makes the image of the whole maze.
func (z *Maze) render() {
	rows, columns := z.Map.Size()
	z.image = image.NewRGBA(image.Rect(0, 0, columns*z.cellSize, rows*z.cellSize))
	floor := z.skin.sprite("floor", image.Pt(z.cellSize, z.cellSize), faceRight)
	for row := range rows {
		for column := range columns {
			box := Box(column*z.cellSize, row*z.cellSize, z.cellSize, z.cellSize)
			draw.Draw(z.image, box, floor, image.Point{}, draw.Src)
			if z.Map.IsWall(row, column) {
				z.renderWall(row, column, box)
			}
		}
	}

	// Graphics cards limit the side of an image. Only a very long and thin map is that large.
	const maxSide = 4096
	size := z.image.Rect.Size()
	if size.X > maxSide || size.Y > maxSide {
		z.image = resize(z.image, image.Pt(min(size.X, maxSide), min(size.Y, maxSide)))
	}
}

// renderWall draws a wall in four quarters, each from the image that joins up with the
// neighbours at that corner. In that way five images are enough for every shape of wall.
func (z *Maze) renderWall(row, column int, box image.Rectangle) {
	const (
		up    = -1
		down  = 1
		left  = -1
		right = 1
	)
	drawQuarter := func(quarter image.Rectangle, rowStep, columnStep int) {
		name := z.wallImageName(row, column, rowStep, columnStep)
		img := z.skin.sprite(name, box.Size(), faceRight)
		draw.Draw(z.image, quarter.Add(box.Min), img, quarter.Min, draw.Over)
	}
	half := z.cellSize / 2
	full := z.cellSize
	drawQuarter(image.Rect(0, 0, half, half), up, left)
	drawQuarter(image.Rect(half, 0, full, half), up, right)
	drawQuarter(image.Rect(0, half, half, full), down, left)
	drawQuarter(image.Rect(half, half, full, full), down, right)
}

// wallImageName chooses the image for one corner of a wall. The steps, each -1 or 1, point at that corner.
func (z *Maze) wallImageName(row, column, rowStep, columnStep int) string {
	if z.cellSize < tileSize/2 {
		// Cells this small have no room for the details.
		return "wall_cross"
	}
	vertical := z.hasWall(row+rowStep, column)
	horizontal := z.hasWall(row, column+columnStep)
	diagonal := z.hasWall(row+rowStep, column+columnStep)
	switch {
	case vertical && horizontal && diagonal:
		return "wall_solid"
	case vertical && horizontal:
		return "wall_cross"
	case vertical:
		return "wall_vertical"
	case horizontal:
		return "wall_horizontal"
	default:
		return "wall"
	}
}

// hasWall differs from Map.IsWall in that it does not wrap, so that walls end at the border.
func (z *Maze) hasWall(row, column int) bool {
	return z.contains(row, column) && z.Map.IsWall(row, column)
}

func (z *Maze) contains(row, column int) bool {
	rows, columns := z.Map.Size()
	return row >= 0 && row < rows && column >= 0 && column < columns
}
