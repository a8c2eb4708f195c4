package player

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// Painter returns what paints on a canvas in the default skin.
func (p *Player) Painter(canvas sprites.Canvas) sprites.Painter {
	return sprites.Painter{Canvas: canvas, Skin: p.skin}
}

// Draw paints the game as it stands, with its scores and clocks. Over that it points out who makes the decision at
// a position, and draws that decision's marks. A position that is no decision's adds nothing.
func (p *Player) Draw(painter sprites.Painter, area image.Rectangle, position int) {
	p.Playback.Picture.Draw(painter, area)
	p.drawDecision(painter, p.Playback.Picture, position)
}

// DrawBoard is like Draw, but paints only the board.
func (p *Player) DrawBoard(painter sprites.Painter, area image.Rectangle, position int) {
	picture := p.Playback.Picture
	picture.DrawBoard(painter, area)
	if !p.isRealTime() {
		picture = bareBoard{Picture: picture, area: area}
	}
	p.drawDecision(painter, picture, position)
}

// bareBoard gives a bot's words a place on a board that is drawn without the layout which would choose one.
type bareBoard struct {
	sprites.Picture
	area image.Rectangle
}

// Voice implements sprites.Picture.
func (b bareBoard) Voice(int) image.Point {
	return image.Pt(sprites.Centre(b.area).X, b.area.Min.Y+sprites.LineHeight)
}

func (p *Player) drawDecision(painter sprites.Painter, picture sprites.Picture, position int) {
	decisions := p.Playback.Record.Decisions
	if position < 0 || position >= len(decisions) {
		return
	}
	// In a game of turns, marks are about the board before the move, and would mislead on any other.
	if !p.isRealTime() && position != p.Playback.Cursor.Played {
		return
	}
	painter.Thoughts(picture, &decisions[position])
	PointOut(painter, picture, decisions[position].Seat)
}

// PointOut frames a seat's pacman in the maze that a picture last drew. Unlike a name tag, a frame hides nothing that
// the bot had to decide about. It draws nothing in a game without figures, or if the maze's first cell is out of view.
func PointOut(painter sprites.Painter, picture sprites.Picture, seat int) {
	const thickness = 2
	figure := figureOf(picture, seat)
	if figure.Empty() {
		return
	}
	seatColor := picture.Badge(painter, seat, image.Rectangle{})
	inner := figure.Inset(-figure.Dx()/4 - thickness)
	painter.Frame(inner, thickness, seatColor)
	painter.Frame(inner.Inset(-thickness), thickness, painter.Colors.Text)
}

// figureOf returns a box of a cell's size around a seat's pacman.
func figureOf(picture sprites.Picture, seat int) image.Rectangle {
	// A pacman's words go this far below the middle of the cell under it.
	const voiceGap = 10
	maze, isMaze := picture.(*sprites.Pacman)
	if !isMaze {
		return image.Rectangle{}
	}
	cellSize := maze.Place(0, 0).Dx()
	centre := maze.Voice(seat).Sub(image.Pt(0, cellSize+voiceGap))
	return sprites.Around(centre, cellSize, cellSize)
}
