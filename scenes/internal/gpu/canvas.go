// Package gpu draws a list of sprites on the window, through Ebitengine.
package gpu

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/sprites"
)

const (
	// textureLife is how many frames an unused texture is kept.
	textureLife = 120
	// full is the largest value of one part of a colour.
	full = 255
)

// Canvas is the sprites.Canvas of the window.
type Canvas struct {
	screen *ebiten.Image
	// clipped is the part of the screen that may be drawn on.
	clipped *ebiten.Image
	// textures has the graphics card's copy of each image.
	textures map[*image.RGBA]*texture
	// whitePixel is stretched and tinted to fill rectangles.
	whitePixel *image.RGBA
	frame      int
}

type texture struct {
	image    *ebiten.Image
	lastUsed int
}

// NewCanvas returns a canvas that has no textures yet.
func NewCanvas() *Canvas {
	whitePixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	whitePixel.Set(0, 0, color.White)
	return &Canvas{textures: map[*image.RGBA]*texture{}, whitePixel: whitePixel}
}

// Draw draws one frame.
func (c *Canvas) Draw(screen *ebiten.Image, drawing *sprites.List) {
	c.screen = screen
	c.clipped = screen
	drawing.Replay(c)
	c.frame++
	if c.frame%textureLife == 0 {
		c.dropUnusedTextures()
	}
}

func (c *Canvas) dropUnusedTextures() {
	for img, t := range c.textures {
		if c.frame-t.lastUsed > textureLife {
			t.image.Deallocate()
			delete(c.textures, img)
		}
	}
}

func (c *Canvas) textureOf(img *image.RGBA) *ebiten.Image {
	t := c.textures[img]
	if t == nil {
		t = &texture{image: ebiten.NewImageFromImage(img)}
		c.textures[img] = t
	}
	t.lastUsed = c.frame
	return t.image
}

// Fill implements sprites.Canvas.
func (c *Canvas) Fill(area image.Rectangle, fill color.NRGBA) {
	if area == c.screen.Bounds() && fill.A == full {
		// This needs no blending, so it is faster.
		c.clipped.Fill(fill)
		return
	}
	c.Sprite(c.whitePixel, area, fill)
}

// Sprite implements sprites.Canvas.
func (c *Canvas) Sprite(img *image.RGBA, area image.Rectangle, tint color.NRGBA) {
	if area.Empty() {
		return
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(area.Dx())/float64(img.Rect.Dx()), float64(area.Dy())/float64(img.Rect.Dy()))
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	options.ColorScale.Scale(float32(tint.R)/full, float32(tint.G)/full, float32(tint.B)/full, 1)
	options.ColorScale.ScaleAlpha(float32(tint.A) / full)
	c.clipped.DrawImage(c.textureOf(img), &options)
}

// Text implements sprites.Canvas.
func (c *Canvas) Text(text string, at image.Point, scale int, tint color.NRGBA) {
	sprites.DrawGlyphs(c, text, at, scale, tint)
}

// Clip implements sprites.Canvas.
func (c *Canvas) Clip(area image.Rectangle) {
	c.clipped = c.screen.SubImage(area).(*ebiten.Image)
}
