package sprites

import (
	"image"

	"github.com/botcade/botcade/game/pacman"
)

// mazePlan keeps an image of a maze with a pixel for each cell, in the colours of a panel.
type mazePlan struct {
	image *image.RGBA
	skin  *Skin
}

func (plan *mazePlan) imageFor(m *pacman.Map, skin *Skin) *image.RGBA {
	const wallOpacity = 0.45
	if plan.skin == skin {
		return plan.image
	}
	cells := cellsOf(m)
	canvas := NewRaster(cells)
	canvas.Fill(canvas.Image.Rect, skin.Colors.Panel)
	for row := range cells.Y {
		for column := range cells.X {
			if m.IsWall(row, column) {
				canvas.Fill(Box(column, row, 1, 1), Fade(skin.Colors.Dim, wallOpacity))
			}
		}
	}
	plan.skin = skin
	plan.image = resize(canvas.Image, image.Pt(min(cells.X, maxSpriteSide), min(cells.Y, maxSpriteSide)))
	return plan.image
}

// smallMapSize is the size, with its edge, of a small map that lies over a corner of the board.
func (v *Pacman) smallMapSize() image.Point {
	const (
		minWidth  = 150
		maxHeight = 110
	)
	room := image.Point{
		X: max(v.board.Dx()*3/10, min(minWidth, v.board.Dx()/2)),
		Y: min(v.board.Dy()*3/10, maxHeight),
	}
	return filledMazeSize(v.maze.Map, room).Add(image.Pt(2*borderWidth, 2*borderWidth))
}

// drawSmallMap shows the whole maze with the pacmen, the star, and a frame round what the camera sees.
func (v *Pacman) drawSmallMap(p Painter, box image.Rectangle) {
	const (
		dotSize     = 6
		starSize    = 12
		seenOpacity = 0.15
	)
	inner := box.Inset(borderWidth)
	if inner.Empty() {
		return
	}
	small := viewport{window: inner, maze: inner, cells: v.port.cells}
	p.Frame(box, borderWidth, p.Colors.Panel)
	p.Frame(box.Inset(-1), 1, p.Colors.Dim)
	p.Sprite(v.plan.imageFor(v.maze.Map, p.Skin), inner, Plain)

	p.Clip(inner)
	seen := v.port.window.Sub(v.port.maze.Min)
	frame := image.Rectangle{
		Min: small.project(v.port.cellsIn(seen.Min)),
		Max: small.project(v.port.cellsIn(seen.Max)),
	}
	for _, part := range small.copiesOf(frame) {
		p.Fill(part, Fade(p.Colors.Accent, seenOpacity))
		p.Frame(part, 1, p.Colors.Accent)
	}
	p.Clip(Everywhere)

	for _, cell := range v.state.Items(pacman.Star) {
		p.Icon("star", squareAround(small.locate(middleOfCell(cell)), starSize), Plain)
	}
	for seat := v.state.Seats() - 1; seat >= 0; seat-- {
		player := v.state.Pacman(seat)
		dot := squareAround(small.locate(positionOf(player)), dotSize)
		if player.Powerup > 0 {
			p.Frame(dot.Inset(-1-borderWidth), borderWidth, p.Colors.Bad)
		}
		p.Fill(dot.Inset(-1), p.Colors.Background)
		p.Fill(dot, p.Colors.Seats[seat])
	}
}
