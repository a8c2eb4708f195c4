package sprites

import (
	"image"
	"image/color"
	"math"

	"github.com/botcade/botcade/game/ataxx"
)

// drawStone stretches one cached image over the box, so that an animation does not fill the cache with sizes.
func (v *Ataxx) drawStone(p Painter, side ataxx.Side, box image.Rectangle, tint color.NRGBA) {
	img := p.sprite(stoneImages[side], image.Pt(v.cellSize, v.cellSize), faceRight)
	p.Sprite(img, box, tint)
}

// lastMove returns the last move, or false if there was none or it was a pass.
func (v *Ataxx) lastMove() (ataxx.Move, bool) {
	if len(v.moves) == 0 {
		return ataxx.Move{}, false
	}
	m := v.moves[len(v.moves)-1]
	return m, m != ataxx.Pass()
}

// drawStones draws the stones, and the animation of the last move or pass if that still runs.
func (v *Ataxx) drawStones(p Painter) {
	m, moved := v.lastMove()
	if moved {
		v.highlightMove(p, m)
	}
	switch {
	case v.animationTicksLeft == 0:
		v.drawRestingStones(p, ataxx.Board)
	case moved:
		flips := v.previous.Flips(m)
		animated := m.To.Bit() | flips
		v.drawRestingStones(p, ataxx.Board&^animated)
		elapsed := moveAnimationTicks(flips) - v.animationTicksLeft
		v.drawFlippingStones(p, flips, elapsed)
		v.drawArrivingStone(p, m, elapsed)
		if flips.Count() >= manyFlips && elapsed >= arriveTicks {
			progress := float64(elapsed-arriveTicks) / flipTicks
			p.Sparks(Centre(v.squareBox(m.To)), 2*v.cellSize, progress, p.Colors.Accent)
		}
	default:
		v.drawRestingStones(p, ataxx.Board)
		drawPassNotice(p, "No move: forced pass", v.boardArea)
	}
}

func (v *Ataxx) highlightMove(p Painter, m ataxx.Move) {
	const opacity = 0.3
	squares := m.From.Bit() | m.To.Bit()
	for s := range squares.Squares() {
		p.Fill(v.squareBox(s), Fade(p.Colors.Accent, opacity))
	}
}

// drawRestingStones draws the stones that stand on some squares.
func (v *Ataxx) drawRestingStones(p Painter, squares ataxx.Bitboard) {
	// A stone that a person is dragging leaves a faint copy on its square.
	const draggedOpacity = 0.4
	for side, stones := range v.current.Stones {
		shown := stones & squares
		for s := range shown.Squares() {
			tint := Plain
			if v.Pointer.Dragged != nil && v.Pointer.Picked.Has(s) {
				tint = Fade(Plain, draggedOpacity)
			}
			v.drawStone(p, ataxx.Side(side), v.squareBox(s), tint)
		}
	}
}

// drawFlippingStones turns the captured stones over like coins, once the moving stone has arrived.
func (v *Ataxx) drawFlippingStones(p Painter, flips ataxx.Bitboard, elapsed int) {
	mover := v.previous.Turn
	ticksFlipping := max(0, elapsed-arriveTicks)
	// The cosine goes from 1 to -1 in half a turn. Its size is the stone's width, and its sign the side that shows.
	cosine := math.Cos(math.Pi * float64(ticksFlipping) / flipTicks)
	progress := math.Acos(cosine) / math.Pi
	width := int(math.Abs(cosine) * float64(v.cellSize))
	if p.Calm {
		width = v.cellSize
	}
	visibleSide := mover
	if cosine > 0 {
		visibleSide = mover.Other()
	}

	sparkRadius := v.cellSize * 2 / 3
	for s := range flips.Squares() {
		centre := Centre(v.squareBox(s))
		p.Sparks(centre, sparkRadius, progress, stoneColor(p, mover))
		v.drawStone(p, visibleSide, Around(centre, width, v.cellSize), Plain)
	}
}

// drawArrivingStone draws the stone of a move on its way. A jump flies in an arc, and a copy grows as it slides.
func (v *Ataxx) drawArrivingStone(p Painter, m ataxx.Move, elapsed int) {
	// These are shares of a cell's size.
	const (
		jumpHeight    = 0.5
		jumpGrowth    = 0.3
		copyStartSize = 0.4
	)
	mover := v.previous.Turn
	progress := min(1, float64(elapsed)/arriveTicks)

	var from ataxx.Square
	var scale, height float64
	if m.IsJump() {
		arc := math.Sin(math.Pi * progress)
		if p.Calm {
			arc = 0
		}
		from = m.From
		scale = 1 + jumpGrowth*arc
		height = jumpHeight * arc
	} else {
		// A copy does not say which stone it comes from, so any neighbour will do.
		neighbors := m.To.Near() & v.previous.Stones[mover]
		from = neighbors.First()
		scale = copyStartSize + (1-copyStartSize)*progress
	}

	cellSize := float64(v.cellSize)
	start := Centre(v.squareBox(from))
	way := Centre(v.squareBox(m.To)).Sub(start)
	offset := image.Point{
		X: int(float64(way.X) * progress),
		Y: int(float64(way.Y)*progress - height*cellSize),
	}
	v.drawStone(p, mover, squareAround(start.Add(offset), int(scale*cellSize)), Plain)
}

func drawPassNotice(p Painter, text string, board image.Rectangle) {
	const padding, height = 20, 44
	box := Around(Centre(board), largeText*TextWidth(text)+padding, height)
	p.Panel(box, p.Colors.Accent)
	p.Label(text, box, Style{Scale: largeText, Align: AlignCentre})
}
