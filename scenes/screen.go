package scenes

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/sprites"
)

// screen is the sprites.Canvas of the window. Ebitengine packs its textures into an atlas.
type screen struct {
	target, clipped *ebiten.Image
	textures        map[*image.RGBA]*texture
	white           *image.RGBA
	frame           int
}

type texture struct {
	image    *ebiten.Image
	lastUsed int
}

// textureLife is how many frames an unused texture is kept.
const textureLife = 120

func (s *screen) draw(target *ebiten.Image, drawing *sprites.List) {
	if s.textures == nil {
		s.textures = map[*image.RGBA]*texture{}
		s.white = image.NewRGBA(image.Rect(0, 0, 1, 1))
		s.white.Set(0, 0, color.White)
	}
	s.target, s.clipped = target, target
	drawing.Replay(s)
	if s.frame++; s.frame%textureLife != 0 {
		return
	}
	for img, t := range s.textures {
		if s.frame-t.lastUsed > textureLife {
			t.image.Deallocate()
			delete(s.textures, img)
		}
	}
}

func (s *screen) Fill(r image.Rectangle, c color.NRGBA) {
	if r == s.target.Bounds() && c.A == 255 {
		s.clipped.Fill(c)
		return
	}
	s.Sprite(s.white, r, c)
}

func (s *screen) Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA) {
	if r.Empty() {
		return
	}
	t := s.textures[img]
	if t == nil {
		t = &texture{image: ebiten.NewImageFromImage(img)}
		s.textures[img] = t
	}
	t.lastUsed = s.frame
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(r.Dx())/float64(img.Rect.Dx()), float64(r.Dy())/float64(img.Rect.Dy()))
	options.GeoM.Translate(float64(r.Min.X), float64(r.Min.Y))
	options.ColorScale.Scale(float32(tint.R)/255, float32(tint.G)/255, float32(tint.B)/255, 1)
	options.ColorScale.ScaleAlpha(float32(tint.A) / 255)
	s.clipped.DrawImage(t.image, &options)
}

func (s *screen) Text(text string, at image.Point, scale int, c color.NRGBA) {
	sprites.DrawGlyphs(s, text, at, scale, c)
}

func (s *screen) Clip(r image.Rectangle) { s.clipped = s.target.SubImage(r).(*ebiten.Image) }
