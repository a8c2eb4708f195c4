package sprites

import "image"

// Box returns the rectangle of a corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(x, y),
		Max: image.Pt(x+width, y+height),
	}
}

// Centre returns a rectangle's middle.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Around returns the rectangle of a size that is centred on a point.
func Around(centre image.Point, width, height int) image.Rectangle {
	return Box(centre.X-width/2, centre.Y-height/2, width, height)
}

// squareAround returns the square with a side of that length that is centred on a point.
func squareAround(centre image.Point, side int) image.Rectangle {
	return Around(centre, side, side)
}

// shrink returns a rectangle with one margin taken off its left and right, and another off its top and bottom.
// Like image.Rect, it swaps the edges if they cross.
func shrink(r image.Rectangle, marginX, marginY int) image.Rectangle {
	return image.Rect(r.Min.X+marginX, r.Min.Y+marginY, r.Max.X-marginX, r.Max.Y-marginY)
}

// CutTop takes a strip, and a gap under it, off the top of a rectangle.
// Like the other Cut functions, it returns the strip and leaves the rest in r.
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

// Column returns the i-th of n equal columns of a rectangle, with a gap between each two.
func Column(r image.Rectangle, i, n, gap int) image.Rectangle {
	// Each column is given a gap on its right, so the last gap lies outside the rectangle.
	width := r.Dx() + gap
	left := r.Min.X + width*i/n
	right := r.Min.X + width*(i+1)/n - gap
	return image.Rect(left, r.Min.Y, right, r.Max.Y)
}

func abs(n int) int {
	if n < 0 {
		return -n
	}
	return n
}
