package sprites

import (
	"image"

	"github.com/botcade/botcade/game/ataxx"
)

// ataxxRim is the space between the squares and the outside of the board's frame.
const ataxxRim = 2

// SquareAt returns the square under a point, as last drawn.
func (v *Ataxx) SquareAt(point image.Point) (ataxx.Square, bool) {
	if !point.In(v.boardArea) {
		return 0, false
	}
	// Ranks count upwards, and pixels count downwards.
	file := (point.X - v.boardArea.Min.X) / v.cellSize
	rank := (v.boardArea.Max.Y - 1 - point.Y) / v.cellSize
	return ataxx.SquareAt(file, rank), true
}

// Place implements Picture: x is the file and y the rank, from 0.
func (v *Ataxx) Place(x, y int) image.Rectangle {
	if x < 0 || x >= ataxx.Size || y < 0 || y >= ataxx.Size {
		return image.Rectangle{}
	}
	return v.squareBox(ataxx.SquareAt(x, y))
}

func (v *Ataxx) squareBox(s ataxx.Square) image.Rectangle {
	left := v.boardArea.Min.X + s.File()*v.cellSize
	top := v.boardArea.Max.Y - (s.Rank()+1)*v.cellSize
	return Box(left, top, v.cellSize, v.cellSize)
}

// DrawBoard implements Picture.
func (v *Ataxx) DrawBoard(p Painter, area image.Rectangle) {
	if v.Outlook != nil {
		area.Max.X -= winChanceWidth
	}
	v.fitBoard(area)
	p.Panel(v.boardArea.Inset(-ataxxRim), p.Colors.Dim)
	v.drawSquares(p)
	v.drawCoordinates(p)
	v.drawStones(p)
	v.drawPointer(p)
	if v.animationTicksLeft == 0 {
		v.drawComparison(p)
	}
	if v.Outlook != nil {
		v.drawWinChance(p, *v.Outlook)
	}
}

// fitBoard makes the board as large as an area allows.
func (v *Ataxx) fitBoard(area image.Rectangle) {
	side := min(area.Dx(), area.Dy()) - 2*ataxxRim
	v.cellSize = max(1, side/ataxx.Size)
	v.boardArea = squareAround(Centre(area), ataxx.Size*v.cellSize)
}

// drawCoordinates writes the files' letters and the ranks' digits in the corners of the outer squares.
func (v *Ataxx) drawCoordinates(p Painter) {
	const smallestCell, width = 40, 10
	if v.cellSize < smallestCell {
		return
	}
	style := Style{Color: Fade(p.Colors.Dim, 0.8), Align: AlignCentre}
	for i := range ataxx.Size {
		bottom := v.squareBox(ataxx.SquareAt(i, 0)).Inset(1)
		left := v.squareBox(ataxx.SquareAt(0, i))
		letter := string('a' + rune(i))
		digit := string('1' + rune(i))
		p.Label(letter, Box(bottom.Max.X-width, bottom.Max.Y-LineHeight, width, LineHeight), style)
		p.Label(digit, Box(left.Min.X+1, left.Min.Y, width, LineHeight), style)
	}
}

func (v *Ataxx) drawSquares(p Painter) {
	for s := range ataxx.Board.Squares() {
		name := "square"
		if (s.File()+s.Rank())%2 == 1 {
			name = "square_light"
		}
		p.Icon(name, v.squareBox(s), Plain)
		if v.current.Blocked.Has(s) {
			p.Icon("block", v.squareBox(s), Plain)
		}
	}
}

// winChanceWidth is the room that the bar of chances takes from the board.
const winChanceWidth = 12

// drawWinChance draws a bar beside the board. It has x's colour from the top, as far down as x's chance goes.
func (v *Ataxx) drawWinChance(p Painter, chanceOfX float64) {
	const (
		gapToBoard = 4
		barWidth   = winChanceWidth - gapToBoard
		markWidth  = barWidth + 2
		markHeight = 2
	)
	bar := Box(v.boardArea.Max.X+gapToBoard, v.boardArea.Min.Y, barWidth, v.boardArea.Dy())
	heightOfX := int(chanceOfX * float64(bar.Dy()))
	p.Fill(bar, stoneColor(p, ataxx.O))
	p.Fill(Box(bar.Min.X, bar.Min.Y, barWidth, heightOfX), stoneColor(p, ataxx.X))
	// A mark in the middle shows where the chances are even.
	p.Fill(Around(Centre(bar), markWidth, markHeight), p.Colors.Text)
}

// drawPointer shows what a person has picked and is pointing at.
func (v *Ataxx) drawPointer(p Painter) {
	for picked := range v.Pointer.Picked.Squares() {
		v.drawTargets(p, picked)
	}
	if v.Pointer.Move != nil {
		v.drawPreview(p, *v.Pointer.Move)
	}
	for s := range v.Pointer.Cursor.Squares() {
		p.Frame(v.squareBox(s), borderWidth, p.Colors.Text)
	}
	if v.Pointer.Dragged != nil {
		v.drawStone(p, v.current.Turn, squareAround(*v.Pointer.Dragged, v.cellSize), Plain)
	}
}

// drawTargets frames a stone, and marks the squares to which it can be copied or can jump.
func (v *Ataxx) drawTargets(p Painter, picked ataxx.Square) {
	const frameWidth = 3
	sideColor := stoneColor(p, v.current.Turn)
	p.Frame(v.squareBox(picked), frameWidth, sideColor)

	copyTargets := picked.Near() & v.current.Empty()
	for s := range copyTargets.Squares() {
		p.Icon("target_copy", v.squareBox(s), sideColor)
	}
	jumpTargets := picked.Far() & v.current.Empty()
	for s := range jumpTargets.Squares() {
		p.Icon("target_jump", v.squareBox(s), sideColor)
	}
}

// drawPreview shows a faint stone where a move would arrive, and a small one on each stone that it would flip.
func (v *Ataxx) drawPreview(p Painter, m ataxx.Move) {
	const opacity = 0.55
	side := v.current.Turn
	v.drawStone(p, side, v.squareBox(m.To), Fade(Plain, opacity))
	for s := range v.current.Flips(m).Squares() {
		box := v.squareBox(s)
		p.Frame(box.Inset(1), borderWidth, stoneColor(p, side))
		v.drawStone(p, side, squareAround(Centre(box), v.cellSize/2), Plain)
	}
}
