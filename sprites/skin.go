package sprites

import (
	"image"
	"image/color"
	"sync"

	"golang.org/x/image/draw"
)

// Skin is a set of images and colours.
type Skin struct {
	Colors Palette
	images map[string]*image.RGBA

	mu    sync.Mutex
	sized map[spriteKey]*image.RGBA
}

// Palette holds the swatches of palette.png, in their order from the left.
type Palette struct {
	Background, Panel, Line, Text, Dim, Accent, Good, Bad color.NRGBA
	Seats                                                 [4]color.NRGBA
}

func readPalette(img *image.RGBA) Palette {
	var p Palette
	swatches := []*color.NRGBA{
		&p.Background, &p.Panel, &p.Line, &p.Text, &p.Dim, &p.Accent, &p.Good, &p.Bad,
		&p.Seats[0], &p.Seats[1], &p.Seats[2], &p.Seats[3],
	}
	for i, swatch := range swatches {
		c := img.RGBAAt((2*i+1)*img.Rect.Dx()/(2*len(swatches)), img.Rect.Dy()/2)
		*swatch = color.NRGBA{c.R, c.G, c.B, 255}
	}
	return p
}

// facing is how an image that looks right is turned.
type facing uint8

const (
	faceRight facing = iota
	faceLeft
	faceUp
	faceDown
)

type spriteKey struct {
	name   string
	size   image.Point
	facing facing
}

// maxSized bounds the cache while a window is being resized.
const maxSized = 2048

// sprite returns an image at exactly a size, so that every canvas draws the same pixels.
func (s *Skin) sprite(name string, size image.Point, f facing) *image.RGBA {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := spriteKey{name, size, f}
	img := s.sized[key]
	if img == nil {
		if s.sized == nil || len(s.sized) >= maxSized {
			s.sized = map[spriteKey]*image.RGBA{}
		}
		img = turn(resize(s.images[name], size), f)
		s.sized[key] = img
	}
	return img
}

// resize keeps pixels hard, unless it must drop so many that shapes would be lost.
func resize(src image.Image, size image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	var scaler draw.Scaler = draw.NearestNeighbor
	if from := src.Bounds().Size(); 2*from.X > 3*size.X || 2*from.Y > 3*size.Y {
		scaler = draw.BiLinear
	}
	scaler.Scale(dst, dst.Rect, src, src.Bounds(), draw.Src, nil)
	return dst
}

// turn mirrors for left, so that a figure is never upside down. Up and down need a square.
func turn(src *image.RGBA, f facing) *image.RGBA {
	if f == faceRight {
		return src
	}
	dst, last := image.NewRGBA(src.Rect), src.Rect.Dx()-1
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			to := [...]image.Point{faceLeft: {last - x, y}, faceUp: {y, last - x}, faceDown: {last - y, x}}[f]
			dst.SetRGBA(to.X, to.Y, src.RGBAAt(x, y))
		}
	}
	return dst
}
