package scenes

import (
	"image"
	"math"
)

var (
	// courseSize is the window of the Pacman course, and the smallest that opens on a monitor with room for it.
	courseSize     = image.Pt(960, 640)
	smallestWindow = image.Pt(340, 320)

	// Every scene fits into the smallest layout of either shape. In a window that is smaller still, the picture
	// is shrunk. It is magnified once the window has room for more than the roomy layout.
	smallestWide, roomyWide       = image.Pt(560, 320), image.Pt(960, 540)
	smallestUpright, roomyUpright = image.Pt(320, 520), image.Pt(540, 860)
)

// startSize returns the size in which the window opens on a monitor.
func startSize(monitor image.Point) image.Point {
	if monitor.X <= 0 || monitor.Y <= 0 {
		return courseSize
	}
	// It grows in steps of a half, and leaves a tenth of the monitor for title and task bars.
	room := monitor.Mul(9).Div(10)
	halves := max(2, min(2*room.X/courseSize.X, 2*room.Y/courseSize.Y))
	size := courseSize.Mul(halves).Div(2)
	return image.Pt(min(size.X, monitor.X), min(size.Y, monitor.Y))
}

// layoutSize returns the size in which the scenes are laid out for a window. density is the number of the
// display's pixels for each of the window's.
func layoutSize(window image.Point, density float64) image.Point {
	width := float64(max(1, window.X))
	height := float64(max(1, window.Y))
	scaleToFit := func(layout image.Point) float64 {
		return min(width/float64(layout.X), height/float64(layout.Y))
	}
	smallest, roomy := smallestWide, roomyWide
	if height > width {
		smallest, roomy = smallestUpright, roomyUpright
	}
	scale := min(1, scaleToFit(smallest))
	if scaleToFit(roomy) > 1 {
		scale = scaleToFit(roomy)
		// Pixel art looks best when each of its pixels covers a whole number of the display's.
		// That is worth a picture that is a little smaller.
		const leastShare = 0.85
		wholeScale := math.Floor(scale*density) / density
		if wholeScale >= max(1, leastShare*scale) {
			scale = wholeScale
		}
	}
	return image.Pt(int(math.Round(width/scale)), int(math.Round(height/scale)))
}
