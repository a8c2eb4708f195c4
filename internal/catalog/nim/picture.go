package nim

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/sprites"
)

// picture draws the pile as a row of sticks. It implements sprites.Picture.
type picture struct {
	state *state
	names []string
	// board is where the pile was last drawn.
	board image.Rectangle
}

func newPicture(s game.State, cast sprites.Cast) sprites.Picture {
	return &picture{state: s.(*state), names: cast.Names}
}

func (pic *picture) Draw(p sprites.Painter, area image.Rectangle) {
	area = area.Inset(8)
	heading := "NIM: " + sprites.Count(pic.state.sticks, "stick") + " left"
	p.Label(heading, sprites.CutTop(&area, 2*sprites.LineHeight, 8), sprites.Style{Scale: 2, Bold: true})
	if !pic.state.Over() {
		seat := pic.state.toMove
		line := sprites.CutTop(&area, sprites.LineHeight, 8)
		p.Label(pic.names[seat]+" to move", line, sprites.Style{Color: p.Colors.Seats[seat]})
	}
	pic.DrawBoard(p, area)
}

func (pic *picture) DrawBoard(p sprites.Painter, area image.Rectangle) {
	pic.board = sprites.Around(sprites.Centre(area), area.Dx(), area.Dy()/3)
	for stick := range pic.state.sticks {
		p.Fill(pic.Place(stick, 0), p.Colors.Accent)
	}
}

// Place takes a stick's number as x. There is only the row 0.
func (pic *picture) Place(x, y int) image.Rectangle {
	if x < 0 || x >= pic.state.sticks || y != 0 {
		return image.Rectangle{}
	}
	const gap = 4
	return sprites.Column(pic.board, x, largestPile, gap)
}

func (pic *picture) Voice(int) image.Point {
	return image.Pt(sprites.Centre(pic.board).X, pic.board.Min.Y)
}

func (*picture) Badge(p sprites.Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Fill(area, p.Colors.Seats[seat])
	return p.Colors.Seats[seat]
}

func (*picture) Ending() string {
	return "The last stick is taken."
}

// Stepped, Animate and Cue have nothing to do, because this picture neither moves nor sounds.

func (*picture) Stepped([]game.Decision) {}

func (*picture) Animate(int) bool {
	return false
}

func (*picture) Cue() sprites.Cue {
	return sprites.Silence
}
