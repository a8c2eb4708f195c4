package player

import (
	"image"
	"strings"

	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// PointOut frames a seat's pacman in the maze that a playback last drew. Unlike a name tag, a frame hides nothing
// that the bot had to decide about. In a game of turns it draws nothing, as the players are not on the board.
func PointOut(painter sprites.Painter, playback *replay.Playback, seat int) {
	const thickness = 2
	figure := figureOf(playback, seat)
	if figure.Empty() {
		return
	}
	// With an empty area, Badge draws nothing and only returns the colour.
	seatColor := playback.Picture.Badge(painter, seat, image.Rectangle{})
	inner := figure.Inset(-figure.Dx()/4 - thickness)
	painter.Frame(inner, thickness, seatColor)
	painter.Frame(inner.Inset(-thickness), thickness, painter.Colors.Text)
}

// figureOf returns a box of a cell's size around a seat's pacman.
func figureOf(playback *replay.Playback, seat int) image.Rectangle {
	// A pacman's words go this far below the middle of the cell under it.
	const voiceGap = 10
	maze, isMaze := playback.Picture.(*sprites.Pacman)
	if !isMaze {
		return image.Rectangle{}
	}
	size := cellSize(maze, playback.Record.Setup.Map)
	centre := maze.Voice(seat).Sub(image.Pt(0, size+voiceGap))
	return sprites.Around(centre, size, size)
}

// cellSize measures the first cell that is in view. A map's text has a line with its size, and then one for each row.
func cellSize(maze *sprites.Pacman, mapText string) int {
	_, rows, _ := strings.Cut(mapText, "\n")
	for row, line := range strings.Split(rows, "\n") {
		for column := range len(line) {
			if place := maze.Place(row, column); !place.Empty() {
				return place.Dx()
			}
		}
	}
	return 0
}
