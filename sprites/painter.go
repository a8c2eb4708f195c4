package sprites

import (
	"image"
	"image/color"
	"math"
)

// Painter draws on a canvas with the images and colours of a skin.
type Painter struct {
	Canvas
	*Skin
	// Calm leaves out particles and other motion that is only for show.
	Calm bool
}

// Within returns a painter that never draws outside an area, even after its own Clip is called.
// Calling Clip(Everywhere) on the original painter ends that.
func (p Painter) Within(area image.Rectangle) Painter {
	p.Clip(area)
	p.Canvas = clippedCanvas{Canvas: p.Canvas, area: area}
	return p
}

// clippedCanvas keeps every clip inside an area.
type clippedCanvas struct {
	Canvas
	area image.Rectangle
}

// Clip implements Canvas.
func (c clippedCanvas) Clip(r image.Rectangle) { c.Canvas.Clip(r.Intersect(c.area)) }

// borderWidth is the thickness of a panel's edge, and of most other outlines.
const borderWidth = 2

// Frame draws a rectangle's edge. It leaves the corners out, so that they look rounded.
func (p Painter) Frame(r image.Rectangle, thickness int, c color.NRGBA) {
	innerWidth := r.Dx() - 2*thickness
	innerHeight := r.Dy() - 2*thickness
	top := Box(r.Min.X+thickness, r.Min.Y, innerWidth, thickness)
	bottom := Box(r.Min.X+thickness, r.Max.Y-thickness, innerWidth, thickness)
	left := Box(r.Min.X, r.Min.Y+thickness, thickness, innerHeight)
	right := Box(r.Max.X-thickness, r.Min.Y+thickness, thickness, innerHeight)
	p.Fill(top, c)
	p.Fill(bottom, c)
	p.Fill(left, c)
	p.Fill(right, c)
}

// Panel draws a box in the skin's panel colour, with an edge of another colour.
func (p Painter) Panel(r image.Rectangle, edge color.NRGBA) {
	p.Fill(r.Inset(borderWidth), p.Colors.Panel)
	p.Frame(r, borderWidth, edge)
}

// Bar draws a gauge that is filled from the left, to a share between 0 and 1.
func (p Painter) Bar(r image.Rectangle, share float64, c color.NRGBA) {
	// Adding a half rounds to the nearest pixel.
	filledWidth := int(float64(r.Dx())*clampShare(share) + 0.5)
	p.Fill(r, p.Colors.Line)
	p.Fill(Box(r.Min.X, r.Min.Y, filledWidth, r.Dy()), c)
}

// Icon draws one of the skin's images into a rectangle. The name is that of its file, without ".png".
func (p Painter) Icon(name string, r image.Rectangle, tint color.NRGBA) {
	if r.Empty() {
		return
	}
	p.Sprite(p.sprite(name, r.Size(), faceRight), r, tint)
}

// Sparks draws a ring of particles that fly out from a centre as progress goes from 0 to 1.
// A Calm painter draws nothing.
func (p Painter) Sparks(centre image.Point, radius int, progress float64, ink color.NRGBA) {
	const (
		count = 10
		// Every second spark flies less far, which makes the ring look like a star.
		shortSparkShare = 0.7
		// A spark grows by a pixel for this many pixels of radius.
		radiusPerPixel = 24
		minSize        = 2
	)
	if p.Calm || progress >= 1 {
		return
	}
	size := minSize + radius/radiusPerPixel
	// The opacity is above 1 for the first half of the way, so the sparks fade only in the second.
	faded := Fade(ink, 2*(1-progress))
	for i := range count {
		// The square root makes the sparks start fast and slow down.
		distance := float64(radius) * math.Sqrt(progress)
		if i%2 == 1 {
			distance *= shortSparkShare
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / count)
		offset := image.Pt(int(cos*distance), int(sin*distance))
		p.Fill(squareAround(centre.Add(offset), size), faded)
	}
}
