package sprites

import (
	"image"
	"math"

	"github.com/botcade/botcade/game/ataxx"
)

// SquareAt returns the square under a point, as last drawn.
func (v *Ataxx) SquareAt(point image.Point) (ataxx.Square, bool) {
	if !point.In(v.area) {
		return 0, false
	}
	return ataxx.SquareAt((point.X-v.area.Min.X)/v.cell, (v.area.Max.Y-1-point.Y)/v.cell), true
}

// Place implements Picture: x is the file and y the rank, from 0.
func (v *Ataxx) Place(x, y int) image.Rectangle {
	if min(x, y) < 0 || max(x, y) >= ataxx.Size {
		return image.Rectangle{}
	}
	return v.box(ataxx.SquareAt(x, y))
}

func (v *Ataxx) box(s ataxx.Square) image.Rectangle {
	return Box(v.area.Min.X+s.File()*v.cell, v.area.Max.Y-(s.Rank()+1)*v.cell, v.cell, v.cell)
}

// DrawBoard implements Picture.
func (v *Ataxx) DrawBoard(p Painter, area image.Rectangle) {
	const margin, art = 20, 24
	v.cell = max(1, (min(area.Dx(), area.Dy()+margin)-2*margin-8)/ataxx.Size)
	if v.cell > art {
		v.cell -= v.cell % (art / 2)
	}
	v.area = Around(Centre(area).Sub(image.Pt(0, margin/2-2)), ataxx.Size*v.cell, ataxx.Size*v.cell)
	p.Panel(v.area.Inset(-4), p.Colors.Dim)
	dim := Style{Color: p.Colors.Dim, Align: AlignCentre}
	for i := range ataxx.Size {
		s := ataxx.SquareAt(i, i)
		p.Label(s.String()[:1], Box(v.box(s).Min.X, v.area.Max.Y+4, v.cell, LineHeight), dim)
		p.Label(s.String()[1:], Box(v.area.Min.X-margin, v.box(s).Min.Y, 14, v.cell), dim)
	}
	for s := range ataxx.Board.Squares() {
		p.Icon([...]string{"square", "square_light"}[(s.File()+s.Rank())%2], v.box(s), Plain)
		if v.now.Blocked.Has(s) {
			p.Icon("block", v.box(s), Plain)
		}
	}
	v.drawStones(p)
	v.drawPointer(p)
	if v.Outlook != nil {
		bar := Box(v.area.Max.X+9, v.area.Min.Y, 10, v.area.Dy())
		p.Fill(bar, stoneColor(p, ataxx.O))
		p.Fill(Box(bar.Min.X, bar.Min.Y, bar.Dx(), int(*v.Outlook*float64(bar.Dy()))), stoneColor(p, ataxx.X))
		p.Fill(Around(Centre(bar), 14, 2), p.Colors.Text)
	}
}

func (v *Ataxx) drawStone(p Painter, side ataxx.Side, box image.Rectangle, opacity float64) {
	p.Sprite(p.sprite(stoneImages[side], image.Pt(v.cell, v.cell), faceRight), box, Fade(Plain, opacity))
}

func (v *Ataxx) drawStones(p Painter) {
	last := ataxx.Pass()
	if len(v.moves) > 0 {
		last = v.moves[len(v.moves)-1]
	}
	var moving ataxx.Bitboard
	if last != ataxx.Pass() {
		for s := range (last.From.Bit() | last.To.Bit()).Squares() {
			p.Fill(v.box(s), Fade(p.Colors.Accent, 0.3))
		}
		if v.remaining > 0 {
			moving = last.To.Bit() | v.before.Flips(last)
		}
	}
	for side, stones := range v.now.Stones {
		for s := range (stones &^ moving).Squares() {
			opacity := 1.0
			if v.Pointer.Dragged != nil && v.Pointer.Picked.Has(s) {
				opacity = 0.4
			}
			v.drawStone(p, ataxx.Side(side), v.box(s), opacity)
		}
	}
	if moving != 0 {
		v.drawMove(p, last)
	} else if v.remaining > 0 {
		plate := Around(Centre(v.area), 260, 44)
		p.Panel(plate, p.Colors.Accent)
		p.Label("No move: forced pass", plate, Style{Scale: 2, Align: AlignCentre})
	}
}

func (v *Ataxx) drawMove(p Painter, m ataxx.Move) {
	mover, flips, elapsed := v.before.Turn, v.before.Flips(m), arriveTicks-v.remaining
	if flips != 0 {
		elapsed += flipTicks
	}
	turned := math.Cos(math.Pi * float64(max(0, elapsed-arriveTicks)) / flipTicks)
	for s := range flips.Squares() {
		p.Sparks(Centre(v.box(s)), v.cell*2/3, math.Acos(turned)/math.Pi, stoneColor(p, mover))
		side := mover
		if turned > 0 {
			side = mover.Other()
		}
		v.drawStone(p, side, Around(Centre(v.box(s)), int(math.Abs(turned)*float64(v.cell)), v.cell), 1)
	}
	t := min(1, float64(elapsed)/arriveTicks)
	from, size, lift := m.From, 1+0.3*math.Sin(math.Pi*t), math.Sin(math.Pi*t)/2
	if !m.IsJump() {
		from, size, lift = (m.To.Near() & v.before.Stones[mover]).First(), 0.4+0.6*t, 0
	}
	start, end := Centre(v.box(from)), Centre(v.box(m.To))
	at := start.Add(image.Pt(int(float64(end.X-start.X)*t), int(float64(end.Y-start.Y)*t-lift*float64(v.cell))))
	v.drawStone(p, mover, Around(at, int(size*float64(v.cell)), int(size*float64(v.cell))), 1)
}

func (v *Ataxx) drawPointer(p Painter) {
	side, ink := v.now.Turn, stoneColor(p, v.now.Turn)
	for picked := range v.Pointer.Picked.Squares() {
		p.Frame(v.box(picked), 3, ink)
		for s := range (picked.Near() & v.now.Empty()).Squares() {
			p.Icon("target_copy", v.box(s), ink)
		}
		for s := range (picked.Far() & v.now.Empty()).Squares() {
			p.Icon("target_jump", v.box(s), ink)
		}
	}
	if m := v.Pointer.Move; m != nil {
		v.drawStone(p, side, v.box(m.To), 0.55)
		for s := range v.now.Flips(*m).Squares() {
			p.Frame(v.box(s).Inset(1), 2, ink)
			v.drawStone(p, side, Around(Centre(v.box(s)), v.cell/2, v.cell/2), 1)
		}
	}
	for s := range v.Pointer.Cursor.Squares() {
		p.Frame(v.box(s), 2, p.Colors.Text)
	}
	if at := v.Pointer.Dragged; at != nil {
		v.drawStone(p, side, Around(*at, v.cell, v.cell), 1)
	}
}
