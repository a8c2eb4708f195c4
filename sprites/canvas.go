// Package sprites is the one renderer: skins, text, and a picture of each
// game's state. It draws on a Canvas, and needs no display.
package sprites

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/game"
)

// Canvas is something to draw on.
type Canvas interface {
	// Fill blends a colour over a rectangle.
	Fill(r image.Rectangle, c color.NRGBA)
	// Sprite stretches an image over a rectangle without smoothing, its colours
	// multiplied by tint. The image must never change afterwards.
	Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA)
	// Text draws one line from its top left corner.
	Text(text string, at image.Point, scale int, c color.NRGBA)
	// Clip confines what is drawn next. Everywhere lifts that.
	Clip(r image.Rectangle)
}

// Everywhere is the clip that hides nothing.
var Everywhere = image.Rect(-1<<20, -1<<20, 1<<20, 1<<20)

// Plain is the tint that changes nothing.
var Plain = color.NRGBA{255, 255, 255, 255}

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
	// Place is where a cell was last drawn, or empty if there is none. Voice is where a seat's words go.
	Place(x, y int) image.Rectangle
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

// Cast is what a picture shows besides the game's state.
type Cast struct {
	Setup game.Setup
	// Names are the players' names by seat.
	Names []string
	// SecretSeed keeps the seed out of the picture.
	SecretSeed bool
}

// Box returns the rectangle of a corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// Centre returns a rectangle's middle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Around returns the rectangle of a size that is centred on a point.
func Around(centre image.Point, width, height int) image.Rectangle {
	return Box(centre.X-width/2, centre.Y-height/2, width, height)
}

// Fade returns a colour at a share of its opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(1, max(0, opacity)))
	return c
}

// CutTop takes a strip, and a gap under it, off the top of a rectangle.
func CutTop(r *image.Rectangle, height, gap int) image.Rectangle {
	strip := Box(r.Min.X, r.Min.Y, r.Dx(), height)
	r.Min.Y += height + gap
	return strip
}

// CutBottom takes a strip, and a gap above it, off the bottom of a rectangle.
func CutBottom(r *image.Rectangle, height, gap int) image.Rectangle {
	strip := Box(r.Min.X, r.Max.Y-height, r.Dx(), height)
	r.Max.Y -= height + gap
	return strip
}

// CutLeft takes a strip, and a gap beside it, off the left of a rectangle.
func CutLeft(r *image.Rectangle, width, gap int) image.Rectangle {
	strip := Box(r.Min.X, r.Min.Y, width, r.Dy())
	r.Min.X += width + gap
	return strip
}

// CutRight takes a strip, and a gap beside it, off the right of a rectangle.
func CutRight(r *image.Rectangle, width, gap int) image.Rectangle {
	strip := Box(r.Max.X-width, r.Min.Y, width, r.Dy())
	r.Max.X -= width + gap
	return strip
}

// Column returns the i-th of n equal columns of a rectangle.
func Column(r image.Rectangle, i, n, gap int) image.Rectangle {
	span := r.Dx() + gap
	return image.Rect(r.Min.X+span*i/n, r.Min.Y, r.Min.X+span*(i+1)/n-gap, r.Max.Y)
}
