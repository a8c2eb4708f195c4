package sprites

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game/ballfight"
)

// marks is how many types have a shape of their own. The rest show their number.
const marks = 12

// tray draws a board of balls, and remembers where.
type tray struct {
	colors []color.NRGBA
	flat   bool
	area   image.Rectangle
	cell   int
}

func (t *tray) box(c ballfight.Cell) image.Rectangle {
	return Box(t.area.Min.X+c.X*t.cell, t.area.Max.Y-(c.Y+1)*t.cell, t.cell, t.cell)
}

func (t *tray) cellAt(point image.Point) (ballfight.Cell, bool) {
	if !point.In(t.area) {
		return ballfight.Cell{}, false
	}
	return ballfight.Cell{X: (point.X - t.area.Min.X) / t.cell, Y: (t.area.Max.Y - 1 - point.Y) / t.cell}, true
}

// draw shows a motion part of the way through, and returns the middle of the balls that pop.
func (t *tray) draw(p Painter, room image.Rectangle, m motion, progress float64) (middle image.Point, popped bool) {
	const rim = 6
	// The cell suits both ways round, so that turning does not change it.
	t.cell = evenCell((min(room.Dx(), room.Dy()) - 2*rim) / max(m.size.X, m.size.Y))
	t.area = Around(Centre(room), m.size.X*t.cell, m.size.Y*t.cell)
	if m.backward {
		progress = 1 - progress
	}
	if m.quarters != 0 {
		t.drawTurning(p, m, progress)
		return middle, false
	}
	p.Panel(t.area.Inset(-rim), p.Colors.Dim)
	for i := range m.size.X * m.size.Y {
		p.Icon("socket", t.box(ballfight.Cell{X: i % m.size.X, Y: i / m.size.X}), Plain)
	}
	count := 0
	for _, b := range m.balls {
		box := t.box(ballfight.Cell{X: b.from.X, Y: b.from.Y})
		travel := float64(t.cell) * progress * progress
		box = box.Add(image.Pt(int(float64(b.to.X-b.from.X)*travel), int(float64(b.from.Y-b.to.Y)*travel)))
		if b.popping {
			middle, count = middle.Add(Centre(box)), count+1
			t.drawPop(p, b.kind, box, progress)
		} else {
			t.drawBall(p, b.kind, box)
		}
	}
	return middle.Div(max(1, count)), count > 0
}

// drawTurning shrinks the board as it turns, so that its corners stay in view.
func (t *tray) drawTurning(p Painter, m motion, progress float64) {
	sin, cos := math.Sincos(float64(m.quarters) * math.Pi / 2 * progress * progress * (3 - 2*progress))
	cell := float64(t.cell) / (math.Abs(sin) + cos)
	width, height := float64(m.size.X), float64(m.size.Y)
	place := func(x, y float64) image.Point {
		x, y = x-width/2, y-height/2
		return Centre(t.area).Add(image.Pt(int(math.Round((x*cos-y*sin)*cell)), -int(math.Round((x*sin+y*cos)*cell))))
	}
	const dots, out = 60, 0.15
	for i := range dots + 1 {
		x, y := (width+2*out)*float64(i)/dots-out, (height+2*out)*float64(i)/dots-out
		for _, at := range [...]image.Point{place(x, -out), place(x, height+out), place(-out, y), place(width+out, y)} {
			p.Fill(Around(at, 3, 3), p.Colors.Dim)
		}
	}
	for _, b := range m.balls {
		t.drawBall(p, b.kind, Around(place(float64(b.from.X)+0.5, float64(b.from.Y)+0.5), int(cell), int(cell)))
	}
}

// Ball draws one ball of a type, from 1.
func (p Painter) Ball(kind int, paint color.NRGBA, box image.Rectangle) {
	(&tray{cell: box.Dx()}).paintBall(p, kind, paint, box)
}

func (t *tray) drawBall(p Painter, kind int, box image.Rectangle) {
	t.paintBall(p, kind, t.colors[kind-1], box)
}

func (t *tray) paintBall(p Painter, kind int, paint color.NRGBA, box image.Rectangle) {
	full := image.Pt(t.cell, t.cell)
	if t.flat {
		p.Fill(box, paint)
	} else {
		p.Sprite(p.sprite("ball", full, faceRight), box, paint)
		p.Sprite(p.sprite("shine", full, faceRight), box, Plain)
	}
	ink := color.NRGBA{20, 10, 40, 150}
	if color.GrayModel.Convert(paint).(color.Gray).Y < 90 {
		ink = Fade(Plain, 0.7)
	}
	switch {
	case kind > marks:
		p.Label(strconv.Itoa(kind), box, Style{Color: ink, Align: AlignCentre})
	case t.flat:
		p.Sprite(p.sprite("mark"+strconv.Itoa(kind), full, faceRight), box, Fade(ink, 0.5))
	default:
		p.Sprite(p.sprite("mark"+strconv.Itoa(kind), full, faceRight), box, ink)
	}
}

// drawPop lights a ball up, and then bursts it.
func (t *tray) drawPop(p Painter, kind int, box image.Rectangle, progress float64) {
	const lit = float64(burstTick) / popTicks
	if progress < lit {
		t.drawBall(p, kind, box)
		p.Fill(box, Fade(Plain, 0.7*progress/lit))
		return
	}
	burst := (progress - lit) / (1 - lit)
	p.Sprite(p.sprite("burst", box.Size(), faceRight), box.Inset(-int(burst*float64(t.cell)/2)), Fade(t.colors[kind-1], 1.5*(1-burst)))
}

// light brightens a group and outlines it.
func (t *tray) light(p Painter, group []ballfight.Cell) {
	for _, c := range group {
		box := t.box(c)
		p.Fill(box, Fade(Plain, 0.3))
		for beside, edge := range map[ballfight.Cell]image.Rectangle{
			{X: c.X - 1, Y: c.Y}: Box(box.Min.X, box.Min.Y, 2, t.cell), {X: c.X + 1, Y: c.Y}: Box(box.Max.X-2, box.Min.Y, 2, t.cell),
			{X: c.X, Y: c.Y + 1}: Box(box.Min.X, box.Min.Y, t.cell, 2), {X: c.X, Y: c.Y - 1}: Box(box.Min.X, box.Max.Y-2, t.cell, 2),
		} {
			if !slices.Contains(group, beside) {
				p.Fill(edge, p.Colors.Text)
			}
		}
	}
}
