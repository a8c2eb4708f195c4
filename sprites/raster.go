package sprites

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// Raster is the Canvas that draws into memory.
type Raster struct {
	Image *image.RGBA
	// clipped is the part of Image that may be drawn on. The two share their pixels.
	clipped *image.RGBA
}

// NewRaster returns a transparent canvas.
func NewRaster(size image.Point) *Raster {
	img := image.NewRGBA(image.Rectangle{Max: size})
	return &Raster{Image: img, clipped: img}
}

// Fill implements Canvas.
func (r *Raster) Fill(area image.Rectangle, c color.NRGBA) {
	draw.Draw(r.clipped, area, image.NewUniform(c), image.Point{}, draw.Over)
}

// Sprite implements Canvas.
func (r *Raster) Sprite(img *image.RGBA, area image.Rectangle, tint color.NRGBA) {
	img = Tinted(img, tint)
	if area.Size() == img.Rect.Size() {
		draw.Draw(r.clipped, area, img, img.Rect.Min, draw.Over)
		return
	}
	draw.NearestNeighbor.Scale(r.clipped, area, img, img.Rect, draw.Over, nil)
}

// Text implements Canvas.
func (r *Raster) Text(text string, at image.Point, scale int, c color.NRGBA) {
	DrawGlyphs(r, text, at, scale, c)
}

// Clip implements Canvas.
func (r *Raster) Clip(area image.Rectangle) { r.clipped = r.Image.SubImage(area).(*image.RGBA) }
