package sprites

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
)

// mazeTiles draws the cells that a camera sees, one by one. Of each it draws only the part that differs from the
// skin's background, because without a graphics card a frame takes as long as it has pixels to fill.
type mazeTiles struct {
	skin     *Skin
	cellSize int
	byShape  map[cellShape]mazeTile
}

// mazeTile is the part of a cell that has to be drawn.
type mazeTile struct {
	image *image.RGBA
	// part is where the image lies in its cell. It is empty if there is nothing to draw.
	part image.Rectangle
}

func (t *mazeTiles) draw(p Painter, maze *Maze, port viewport) {
	if t.skin != p.Skin || t.cellSize != port.artSize {
		*t = mazeTiles{skin: p.Skin, cellSize: port.artSize, byShape: map[cellShape]mazeTile{}}
	}
	first := port.cellsIn(port.window.Min.Sub(port.maze.Min))
	firstRow := int(math.Floor(first.y))
	firstColumn := int(math.Floor(first.x))
	for row := firstRow; cellBox(port, row, 0).Min.Y < port.window.Max.Y; row++ {
		for column := firstColumn; cellBox(port, row, column).Min.X < port.window.Max.X; column++ {
			cell := image.Pt(column, row).Mod(image.Rectangle{Max: port.cells})
			t.drawTile(p, maze.shapeOf(cell.Y, cell.X), cellBox(port, row, column))
		}
	}
}

// cellBox is where a cell lies on the screen. The row and column may be beyond the maze's borders.
func cellBox(port viewport, row, column int) image.Rectangle {
	return image.Rectangle{
		Min: port.project(mazePoint{x: float64(column), y: float64(row)}),
		Max: port.project(mazePoint{x: float64(column + 1), y: float64(row + 1)}),
	}
}

func (t *mazeTiles) drawTile(p Painter, shape cellShape, box image.Rectangle) {
	tile, made := t.byShape[shape]
	if !made {
		tile = t.makeTile(shape)
		t.byShape[shape] = tile
	}
	if tile.part.Empty() {
		return
	}
	part := image.Rect(
		tile.part.Min.X*box.Dx()/t.cellSize,
		tile.part.Min.Y*box.Dy()/t.cellSize,
		tile.part.Max.X*box.Dx()/t.cellSize,
		tile.part.Max.Y*box.Dy()/t.cellSize,
	)
	p.Sprite(tile.image, part.Add(box.Min), Plain)
}

func (t *mazeTiles) makeTile(shape cellShape) mazeTile {
	cell := image.NewRGBA(Box(0, 0, t.cellSize, t.cellSize))
	shape.render(cell, cell.Rect, t.skin)
	var tile mazeTile
	for y := range t.cellSize {
		for x := range t.cellSize {
			if t.looksLikeBackground(cell.RGBAAt(x, y)) {
				cell.SetRGBA(x, y, color.RGBA{})
			} else {
				tile.part = tile.part.Union(Box(x, y, 1, 1))
			}
		}
	}
	tile.image = image.NewRGBA(image.Rectangle{Max: tile.part.Size()})
	draw.Draw(tile.image, tile.image.Rect, cell, tile.part.Min, draw.Src)
	return tile
}

func (t *mazeTiles) looksLikeBackground(pixel color.RGBA) bool {
	// tolerance is a difference of colour, out of 255, that the eye hardly sees.
	const tolerance = 10
	background := t.skin.Colors.Background
	red := abs(int(pixel.R) - int(background.R))
	green := abs(int(pixel.G) - int(background.G))
	blue := abs(int(pixel.B) - int(background.B))
	return pixel.A == 0 || max(red, green, blue) <= tolerance
}
