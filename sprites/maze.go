package sprites

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/botcade/botcade/game/pacman"
)

// tile is the size at which the maze's art is drawn; figures are a third larger.
const tile = 12

// Maze draws a map's walls and floor. It keeps the image until size or skin change.
type Maze struct {
	Map *pacman.Map

	area  image.Rectangle
	skin  *Skin
	cell  int
	image *image.RGBA
}

// mazeSize is the largest size for a map in an area. Cells grow in half tiles, so that pixels stay even.
func mazeSize(m *pacman.Map, room image.Point) image.Point {
	height, width := m.Size()
	cell := min(room.X/width, room.Y/height)
	if cell < 1 {
		return image.Pt(max(1, min(room.X, width)), max(1, min(room.Y, height)))
	}
	if cell > tile {
		cell = min(cell-cell%(tile/2), 4*tile)
	}
	return image.Pt(width*cell, height*cell)
}

// Draw paints the maze as large as fits, centred in an area, and returns where.
func (z *Maze) Draw(p Painter, area image.Rectangle) image.Rectangle {
	size := mazeSize(z.Map, area.Size())
	z.area = Around(Centre(area), size.X, size.Y)
	_, width := z.Map.Size()
	if cell := max(1, size.X/width); cell != z.cell || p.Skin != z.skin {
		z.cell, z.skin = cell, p.Skin
		z.compose()
	}
	p.Sprite(z.image, z.area, Plain)
	return z.area
}

// point returns the screen position of a cell's centre, moved by some eighths of a cell.
func (z *Maze) point(c, eighths pacman.Coord) image.Point {
	height, width := z.Map.Size()
	return z.area.Min.Add(image.Pt((8*c.Y+4+eighths.Y)*z.area.Dx()/(8*width), (8*c.X+4+eighths.X)*z.area.Dy()/(8*height)))
}

// figure returns the square in which something on a point is drawn.
func (z *Maze) figure(at image.Point) image.Rectangle {
	side := max(5, z.cell*4/3)
	return Around(at, side, side)
}

func (z *Maze) compose() {
	// Graphics cards limit an image's side. Only a map that is nearly a line gets there.
	const maxSide = 4096
	height, width := z.Map.Size()
	z.image = image.NewRGBA(image.Rect(0, 0, width*z.cell, height*z.cell))
	size := image.Pt(z.cell, z.cell)
	floor := z.skin.sprite("floor", size, faceRight)
	for x := range height {
		for y := range width {
			square := Box(y*z.cell, x*z.cell, z.cell, z.cell)
			draw.Draw(z.image, square, floor, image.Point{}, draw.Src)
			if z.Map.IsWall(x, y) {
				z.composeWall(x, y, square)
			}
		}
	}
	if size := z.image.Rect.Size(); max(size.X, size.Y) > maxSide {
		z.image = resize(z.image, image.Pt(min(size.X, maxSide), min(size.Y, maxSide)))
	}
}

// composeWall takes each quarter of a cell from the tile that fits the three neighbours at that corner.
func (z *Maze) composeWall(x, y int, square image.Rectangle) {
	height, width := z.Map.Size()
	wall := func(x, y int) bool { return x >= 0 && x < height && y >= 0 && y < width && z.Map.IsWall(x, y) }
	edges := [3]int{0, z.cell / 2, z.cell}
	for corner := range 4 {
		row, column := corner/2, corner%2
		dx, dy := 2*row-1, 2*column-1
		name := "wall"
		switch vertical, horizontal := wall(x+dx, y), wall(x, y+dy); {
		case z.cell < tile/2:
			name = "wall_cross"
		case vertical && horizontal && wall(x+dx, y+dy):
			name = "wall_solid"
		case vertical && horizontal:
			name = "wall_cross"
		case vertical:
			name = "wall_vertical"
		case horizontal:
			name = "wall_horizontal"
		}
		quarter := image.Rect(edges[column], edges[row], edges[column+1], edges[row+1])
		draw.Draw(z.image, quarter.Add(square.Min), z.skin.sprite(name, square.Size(), faceRight), quarter.Min, draw.Over)
	}
}
