package sprites

import (
	"image"
	"image/color"
)

// Canvas is something to draw on.
type Canvas interface {
	// Fill blends a colour over a rectangle.
	Fill(r image.Rectangle, c color.NRGBA)
	// Sprite stretches an image over a rectangle without smoothing, its colours
	// multiplied by tint. The image must never change afterwards.
	Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA)
	// Text draws one line of text, starting from its top left corner.
	Text(text string, at image.Point, scale int, c color.NRGBA)
	// Clip limits all later drawing to a rectangle. Clip(Everywhere) removes the limit.
	Clip(r image.Rectangle)
}

// farAway is a distance in pixels that lies beyond any screen.
const farAway = 1 << 20

// Everywhere is the clip that hides nothing.
var Everywhere = image.Rect(-farAway, -farAway, farAway, farAway)
