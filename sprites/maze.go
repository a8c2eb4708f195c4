package sprites

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// tileSize is the size at which the images of walls and floor are painted.
	tileSize = 12
	// maxSpriteSide is the longest side of an image that every graphics card takes.
	maxSpriteSide = 4096
)

// Maze draws the walls and floor of a Pacman map. It keeps the finished image until the size or the skin changes.
type Maze struct {
	Map *pacman.Map

	// image is the whole maze, made from skin to be drawn at size.
	image *image.RGBA
	skin  *Skin
	size  image.Point
}

// cellsOf returns a map's columns as X and its rows as Y, which is the screen's order.
func cellsOf(m *pacman.Map) image.Point {
	rows, columns := m.Size()
	return image.Pt(columns, rows)
}

// mazeSize is the largest size at which a map fits into some room with cells that are all equal.
func mazeSize(m *pacman.Map, room image.Point) image.Point {
	cells := cellsOf(m)
	cellSize := min(room.X/cells.X, room.Y/cells.Y)
	if cellSize < 1 {
		// There is not even a pixel for each cell, so the maze is squeezed.
		return image.Point{
			X: max(1, min(room.X, cells.X)),
			Y: max(1, min(room.Y, cells.Y)),
		}
	}
	return cells.Mul(cellSize)
}

// filledMazeSize is like mazeSize, but lets cells differ by a pixel if equal ones would waste much of the room.
func filledMazeSize(m *pacman.Map, room image.Point) image.Point {
	const minShare = 0.95
	cells := cellsOf(m)
	exactCell := min(float64(room.X)/float64(cells.X), float64(room.Y)/float64(cells.Y))
	wholeCell := int(exactCell)
	if float64(wholeCell) >= minShare*exactCell {
		return mazeSize(m, room)
	}
	return scaledSize(cells, exactCell)
}

// scaledSize is the size in pixels of so many cells. It is never empty.
func scaledSize(cells image.Point, cellSize float64) image.Point {
	return image.Point{
		X: max(1, nearestInt(float64(cells.X)*cellSize)),
		Y: max(1, nearestInt(float64(cells.Y)*cellSize)),
	}
}

// Draw paints the maze as large as fits, centred in an area, and returns where.
func (z *Maze) Draw(p Painter, area image.Rectangle) image.Rectangle {
	size := mazeSize(z.Map, area.Size())
	box := Around(Centre(area), size.X, size.Y)
	p.Sprite(z.imageFor(p.Skin, size), box, Plain)
	return box
}

// imageFor returns the image of the whole maze that suits a size.
func (z *Maze) imageFor(skin *Skin, size image.Point) *image.RGBA {
	if size == z.size && skin == z.skin {
		return z.image
	}
	z.size = size
	z.skin = skin

	cells := cellsOf(z.Map)
	// Rounding up means that the image only ever shrinks.
	cellSize := (size.X + cells.X - 1) / cells.X
	z.image = image.NewRGBA(image.Rectangle{Max: cells.Mul(cellSize)})
	plainWall := image.NewUniform(averageColor(skin.sprite("wall", image.Pt(tileSize, tileSize), faceRight)))
	for row := range cells.Y {
		for column := range cells.X {
			box := Box(column*cellSize, row*cellSize, cellSize, cellSize)
			if cellSize < tileSize/2 && z.Map.IsWall(row, column) {
				// Cells this small have no room for the details.
				draw.Draw(z.image, box, plainWall, image.Point{}, draw.Src)
			} else {
				z.shapeOf(row, column).render(z.image, box, skin)
			}
		}
	}
	imageSize := image.Pt(min(size.X, maxSpriteSide), min(size.Y, maxSpriteSide))
	if imageSize != z.image.Rect.Size() {
		z.image = resize(z.image, imageSize)
	}
	return z.image
}

// averageColor is the opaque colour that an image has from afar, leaving out its transparent parts.
func averageColor(img *image.RGBA) color.NRGBA {
	dot := resize(img, image.Pt(1, 1))
	average := color.NRGBAModel.Convert(dot.At(0, 0)).(color.NRGBA)
	average.A = opaque
	return average
}

// cellShape names the wall image for each quarter of a cell: top left, top right, bottom left and bottom right.
// In that way five images are enough for every shape of wall. The zero value is a cell of floor.
type cellShape [4]string

func (z *Maze) shapeOf(row, column int) cellShape {
	const (
		up    = -1
		down  = 1
		left  = -1
		right = 1
	)
	if !z.Map.IsWall(row, column) {
		return cellShape{}
	}
	return cellShape{
		z.wallImageName(row, column, up, left),
		z.wallImageName(row, column, up, right),
		z.wallImageName(row, column, down, left),
		z.wallImageName(row, column, down, right),
	}
}

// render paints a cell into a square of an image.
func (shape cellShape) render(img *image.RGBA, box image.Rectangle, skin *Skin) {
	draw.Draw(img, box, skin.sprite("floor", box.Size(), faceRight), image.Point{}, draw.Src)
	if shape == (cellShape{}) {
		return
	}
	full := box.Dx()
	half := full / 2
	quarters := [...]image.Rectangle{
		image.Rect(0, 0, half, half),
		image.Rect(half, 0, full, half),
		image.Rect(0, half, half, full),
		image.Rect(half, half, full, full),
	}
	for i, quarter := range quarters {
		wall := skin.sprite(shape[i], box.Size(), faceRight)
		draw.Draw(img, quarter.Add(box.Min), wall, quarter.Min, draw.Over)
	}
}

// wallImageName chooses the image for one corner of a wall. The steps, each -1 or 1, point at that corner.
func (z *Maze) wallImageName(row, column, rowStep, columnStep int) string {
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
