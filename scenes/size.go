package scenes

import (
	"image"
	"math"
)

var (
	startSize      = image.Pt(960, 640)
	smallestWindow = image.Pt(480, 320)
	// Every scene fits into smallestLayout. In a window that is smaller still, the picture is shrunk.
	smallestLayout = image.Pt(720, 480)
	// The picture is magnified once the window has room for more than roomyLayout.
	roomyLayout = image.Pt(960, 540)
)

// layoutSize returns the size in which the scenes are laid out for a window. density is the number of the
// display's pixels for each of the window's.
func layoutSize(window image.Point, density float64) image.Point {
	width := float64(max(1, window.X))
	height := float64(max(1, window.Y))
	scaleToFit := func(layout image.Point) float64 {
		return min(width/float64(layout.X), height/float64(layout.Y))
	}
	scale := 1.0
	if scaleToFit(roomyLayout) > 1 {
		scale = scaleToFit(roomyLayout)
	} else if scaleToFit(smallestLayout) < 1 {
		scale = scaleToFit(smallestLayout)
	}

	// Pixel art looks best when each of its pixels covers a whole number of the display's.
	// That is worth a picture that is a little smaller.
	const leastShare = 0.85
	wholeScale := math.Floor(scale*density) / density
	if wholeScale >= leastShare*scale {
		scale = wholeScale
	}
	return image.Pt(int(width/scale), int(height/scale))
}
