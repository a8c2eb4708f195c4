package player

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// Painter returns what paints on a canvas in the default skin.
func (p *Player) Painter(canvas sprites.Canvas) sprites.Painter {
	return sprites.Painter{Canvas: canvas, Skin: p.skin}
}

// Follow says whether a maze is shown whole, or with large cells around some seats' pacmen. With no seats, that
// camera follows the action. Call it before each Draw, because going back in a game makes a new picture.
func (p *Player) Follow(camera bool, seats []int) {
	if maze, isMaze := p.Playback.Picture.(*sprites.Pacman); isMaze {
		maze.View = sprites.PacmanView{Camera: camera, People: seats}
	}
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
	PointOut(painter, p.Playback, decisions[position].Seat)
}
