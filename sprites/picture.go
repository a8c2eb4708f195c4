package sprites

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/game"
)

// Picture draws one game as it goes on.
type Picture interface {
	// Stepped tells the picture that its game has just taken a step with these decisions.
	Stepped(decisions []game.Decision)
	// Animate moves the picture's own animation on by some ticks, and reports whether it still runs.
	Animate(ticks int) bool
	// Draw paints the game into an area.
	Draw(p Painter, area image.Rectangle)
	// DrawBoard paints only the board.
	DrawBoard(p Painter, area image.Rectangle)
	// Place is where a cell was last drawn, or an empty rectangle if the board has no such cell.
	Place(x, y int) image.Rectangle
	// Voice is where the text goes that a seat's bot shows with @say.
	Voice(seat int) image.Point
	// Cue returns the sound for what has happened since the last call.
	Cue() Cue
	// Ending says why a finished game ended, if that needs saying.
	Ending() string
	// Badge paints the figure of a seat, and returns the colour for its name.
	Badge(p Painter, seat int, area image.Rectangle) color.NRGBA
}

// Forever is enough ticks to end any animation.
const Forever = 1 << 20

// Cast is what a picture shows besides the game's state: who plays, on which map, and with which seed.
type Cast struct {
	Setup game.Setup
	// Names are the players' names by seat.
	Names []string
	// Portraits name the skin's image of each seat's player, or "" for one who has none. It may be nil.
	Portraits []string
	// SecretSeed keeps the seed out of the picture.
	SecretSeed bool
}

// drawFigure draws a seat's badge, and returns the colour for its name. Where the player has a portrait, the badge is
// pinned to its corner, as it still has to tell which side that is.
func (c Cast) drawFigure(p Painter, picture Picture, seat int, box image.Rectangle) color.NRGBA {
	const overhang = 5
	if seat >= len(c.Portraits) || c.Portraits[seat] == "" {
		return picture.Badge(p, seat, box)
	}
	p.Icon(c.Portraits[seat], box.Sub(image.Pt(2, 2)), Plain)
	return picture.Badge(p, seat, Box(box.Max.X+overhang-iconSize, box.Max.Y+2-iconSize, iconSize, iconSize))
}
