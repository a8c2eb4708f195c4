package viewer

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/viewer/player"
	"github.com/botcade/botcade/sprites"
)

const (
	captionHeight = 24
	captionMargin = 4
)

// boardRoom is the most room that a picture's board takes.
var boardRoom = image.Pt(896, 360)

// Picture returns a small PNG of the board as a decision saw it, with the deciding player pointed out and the marks
// from its debug text. For a decision below 1 it shows the end of the game.
func Picture(g *gamedef.Game, record *game.Record, decision int) ([]byte, error) {
	count := len(record.Decisions)
	if decision > count {
		return nil, fmt.Errorf("there is no decision %d in a game of %d decisions", decision, count)
	}
	p, err := player.New(g, record)
	if err != nil {
		return nil, err
	}
	index := decision - 1
	if decision < 1 {
		index = count
	}
	p.Seek(index)

	board := sprites.NewRaster(boardRoom)
	p.DrawBoard(p.Painter(board), board.Image.Rect, index)
	drawn := drawnPart(board.Image)

	result := sprites.NewRaster(image.Pt(drawn.Dx(), drawn.Dy()+captionHeight))
	painter := p.Painter(result)
	area := result.Image.Rect
	painter.Fill(area, painter.Colors.Background)
	drawCaption(painter, p, index, sprites.CutBottom(&area, captionHeight, 0))
	painter.Sprite(board.Image.SubImage(drawn).(*image.RGBA), area, sprites.Plain)

	var data bytes.Buffer
	if err := png.Encode(&data, result.Image); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// drawnPart returns the smallest rectangle outside of which a picture is transparent.
func drawnPart(picture *image.RGBA) image.Rectangle {
	var part image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0 {
				part = part.Union(sprites.Box(x, y, 1, 1))
			}
		}
	}
	return part
}

// drawCaption says who made the decision with some index, and what it was.
func drawCaption(painter sprites.Painter, p *player.Player, index int, area image.Rectangle) {
	const maxNameWidth = 160
	area = area.Inset(captionMargin)
	record := p.Playback.Record
	if index == len(record.Decisions) {
		painter.Label("The end of the game", area, sprites.Style{Color: painter.Colors.Dim})
		return
	}
	decision := record.Decisions[index]
	move := decision.Move
	if decision.Fault != nil {
		move = "a fault"
	}
	badge := sprites.CutLeft(&area, area.Dy(), captionMargin)
	nameColor := p.Playback.Picture.Badge(painter, decision.Seat, badge)
	name := sprites.Shorten(record.Names()[decision.Seat], maxNameWidth)
	painter.Label(fmt.Sprintf("%s, decision %d: %s", name, index+1, move), area, sprites.Style{Color: nameColor})
}
