package sprites

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

// gridRim is the space between the cells and the outside of the board's frame.
const gridRim = 2

// ballGrid draws a board of balls, and remembers where it drew it.
type ballGrid struct {
	// colors holds the colour of type 1 first.
	colors   []color.NRGBA
	flat     bool
	area     image.Rectangle
	cellSize int
}

func (g *ballGrid) cellBox(c ballfight.Cell) image.Rectangle {
	// Rows count upwards, and pixels count downwards.
	left := g.area.Min.X + c.X*g.cellSize
	top := g.area.Max.Y - (c.Y+1)*g.cellSize
	return Box(left, top, g.cellSize, g.cellSize)
}

func (g *ballGrid) cellAt(point image.Point) (ballfight.Cell, bool) {
	if !point.In(g.area) {
		return ballfight.Cell{}, false
	}
	cell := ballfight.Cell{
		X: (point.X - g.area.Min.X) / g.cellSize,
		Y: (g.area.Max.Y - 1 - point.Y) / g.cellSize,
	}
	return cell, true
}

// fit makes a board as large as the room allows.
func (g *ballGrid) fit(room image.Rectangle, columns, rows int) {
	inside := room.Inset(gridRim)
	g.cellSize = max(1, min(inside.Dx()/columns, inside.Dy()/rows))
	g.area = Around(Centre(room), columns*g.cellSize, rows*g.cellSize)
}

// draw shows one frame of an animation. Progress goes from 0 at its start to 1 at its end.
func (g *ballGrid) draw(p Painter, room image.Rectangle, a animation, progress float64) {
	if a.backward {
		progress = 1 - progress
	}
	if a.rotation != ballfight.None && p.Calm {
		// The board does not spin. It shows as it lies after the turn.
		a = a.lastFrame()
	}
	g.fit(room, a.columns, a.rows)
	if a.rotation != ballfight.None {
		g.drawRotation(p, room, a, progress)
		return
	}

	p.Panel(g.area.Inset(-gridRim), p.Colors.Dim)
	for y := range a.rows {
		for x := range a.columns {
			p.Icon("socket", g.cellBox(ballfight.Cell{X: x, Y: y}), Plain)
		}
	}
	for _, ball := range a.balls {
		box := g.ballBox(ball, progress)
		if ball.popping {
			g.drawPoppingBall(p, ball.ballType, box, progress)
		} else {
			g.drawBall(p, ball.ballType, box)
		}
	}
}

// ballBox returns where a ball is on its way from one cell to another.
func (g *ballGrid) ballBox(ball animatedBall, progress float64) image.Rectangle {
	// Squaring the progress makes the ball speed up, as a falling thing does.
	pixelsPerCell := float64(g.cellSize) * progress * progress
	offset := image.Point{
		X: int(float64(ball.to.X-ball.from.X) * pixelsPerCell),
		Y: int(float64(ball.from.Y-ball.to.Y) * pixelsPerCell),
	}
	return g.cellBox(ball.from).Add(offset)
}

// popCentre returns the middle of the balls that pop in an animation, or false if none does.
func (g *ballGrid) popCentre(a animation) (image.Point, bool) {
	var sum image.Point
	count := 0
	for _, ball := range a.balls {
		if ball.popping {
			sum = sum.Add(Centre(g.cellBox(ball.from)))
			count++
		}
	}
	if count == 0 {
		return image.Point{}, false
	}
	return sum.Div(count), true
}

// tiltedBoard is a board that is part of the way through a rotation.
type tiltedBoard struct {
	centre        image.Point
	columns, rows float64
	// sin and cos are those of the angle by which it has turned anticlockwise.
	sin, cos float64
	cellSize float64
}

// point returns the screen position of a place on the board, given in cells from its bottom left corner.
func (t tiltedBoard) point(x, y float64) image.Point {
	x -= t.columns / 2
	y -= t.rows / 2
	right := math.Round((x*t.cos - y*t.sin) * t.cellSize)
	up := math.Round((x*t.sin + y*t.cos) * t.cellSize)
	return t.centre.Add(image.Pt(int(right), -int(up)))
}

func (g *ballGrid) drawRotation(p Painter, room image.Rectangle, a animation, progress float64) {
	quarterTurn := math.Pi / 2
	if a.rotation == ballfight.Right {
		quarterTurn = -quarterTurn
	}
	// This curve, known as smoothstep, starts and ends gently.
	angle := quarterTurn * progress * progress * (3 - 2*progress)
	sin, cos := math.Sincos(angle)
	board := tiltedBoard{
		centre:  Centre(g.area),
		columns: float64(a.columns),
		rows:    float64(a.rows),
		sin:     sin,
		cos:     cos,
	}
	// At every angle the board is as large as fits, with its corners in view.
	cellsAcross := board.columns*cos + board.rows*math.Abs(sin)
	cellsDown := board.columns*math.Abs(sin) + board.rows*cos
	room = room.Inset(gridRim)
	board.cellSize = min(float64(room.Dx())/cellsAcross, float64(room.Dy())/cellsDown)

	drawTiltedFrame(p, board)
	const halfCell = 0.5
	for _, ball := range a.balls {
		centre := board.point(float64(ball.from.X)+halfCell, float64(ball.from.Y)+halfCell)
		g.drawBall(p, ball.ballType, squareAround(centre, int(board.cellSize)))
	}
}

// drawTiltedFrame draws the board's frame as dots, because a canvas cannot draw a slanting line.
func drawTiltedFrame(p Painter, board tiltedBoard) {
	const (
		stepsPerSide = 60
		dotSize      = 3
		// margin is the frame's distance from the cells, as a share of a cell.
		margin = 0.15
	)
	for i := range stepsPerSide + 1 {
		x := (board.columns+2*margin)*float64(i)/stepsPerSide - margin
		y := (board.rows+2*margin)*float64(i)/stepsPerSide - margin
		dots := [...]image.Point{
			board.point(x, -margin),
			board.point(x, board.rows+margin),
			board.point(-margin, y),
			board.point(board.columns+margin, y),
		}
		for _, dot := range dots {
			p.Fill(squareAround(dot, dotSize), p.Colors.Dim)
		}
	}
}

func (g *ballGrid) drawBall(p Painter, ballType int, box image.Rectangle) {
	p.drawBall(ballType, box, ballStyle{
		color:     g.colors[ballType-1],
		flat:      g.flat,
		imageSize: g.cellSize,
	})
}

// drawPoppingBall lights a ball up, and then bursts it.
func (g *ballGrid) drawPoppingBall(p Painter, ballType int, box image.Rectangle, progress float64) {
	const (
		burstStart   = float64(burstTick) / popTicks
		flashOpacity = 0.7
		// This is above 1, so the burst stays solid for a while before it fades.
		burstOpacity = 1.5
	)
	if progress < burstStart {
		g.drawBall(p, ballType, box)
		p.Fill(box, Fade(Plain, flashOpacity*progress/burstStart))
		return
	}
	burstProgress := (progress - burstStart) / (1 - burstStart)
	growth := int(burstProgress * float64(g.cellSize) / 2)
	tint := Fade(g.colors[ballType-1], burstOpacity*(1-burstProgress))
	p.Sprite(p.sprite("burst", box.Size(), faceRight), box.Inset(-growth), tint)
}

// highlight brightens a group and outlines it.
func (g *ballGrid) highlight(p Painter, group []ballfight.Cell) {
	const opacity = 0.3
	for _, c := range group {
		p.Fill(g.cellBox(c), Fade(Plain, opacity))
	}
	g.outline(p, group, borderWidth, p.Colors.Text)
}

func (g *ballGrid) outline(p Painter, group []ballfight.Cell, thickness int, ink color.NRGBA) {
	inGroup := func(x, y int) bool {
		return slices.Contains(group, ballfight.Cell{X: x, Y: y})
	}
	for _, c := range group {
		box := g.cellBox(c)
		// The outline runs along each side that has no ball of the group beyond it.
		if !inGroup(c.X-1, c.Y) {
			p.Fill(Box(box.Min.X, box.Min.Y, thickness, g.cellSize), ink)
		}
		if !inGroup(c.X+1, c.Y) {
			p.Fill(Box(box.Max.X-thickness, box.Min.Y, thickness, g.cellSize), ink)
		}
		if !inGroup(c.X, c.Y+1) {
			p.Fill(Box(box.Min.X, box.Min.Y, g.cellSize, thickness), ink)
		}
		if !inGroup(c.X, c.Y-1) {
			p.Fill(Box(box.Min.X, box.Max.Y-thickness, g.cellSize, thickness), ink)
		}
	}
}
