package sprites

import (
	"image"
	"sync"

	"golang.org/x/image/draw"
)

// Skin is a set of images and colours. LoadSkin reads one from a folder.
type Skin struct {
	Colors Palette
	// images holds each image under its file name, in lower case and without ".png".
	images map[string]*image.RGBA

	// cache holds the images that have been resized and turned, and balls the finished balls. mu guards both.
	mu    sync.Mutex
	cache map[spriteKey]*image.RGBA
	balls map[ballKey]*image.RGBA
}

// facing is the way that a figure looks. In a skin's own images it looks to the right.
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

// maxCachedSprites keeps the cache from growing without end while a window is being resized.
const maxCachedSprites = 2048

// sprite returns one of the skin's images at exactly a size. As no canvas
// then has to scale it in its own way, they all draw the same pixels.
func (s *Skin) sprite(name string, size image.Point, f facing) *image.RGBA {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := spriteKey{
		name:   name,
		size:   size,
		facing: f,
	}
	if img, ok := s.cache[key]; ok {
		return img
	}
	if s.cache == nil || len(s.cache) >= maxCachedSprites {
		s.cache = map[spriteKey]*image.RGBA{}
	}
	resized := resize(s.images[name], size)
	img := turnToFace(resized, f)
	s.cache[key] = img
	return img
}

// resize keeps the sharp edges of pixel art. Only an image that shrinks to less than
// two thirds is smoothed, because dropping so many pixels would spoil its shapes.
func resize(src image.Image, size image.Point) *image.RGBA {
	original := src.Bounds().Size()
	shrinksALot := 3*size.X < 2*original.X || 3*size.Y < 2*original.Y
	var scaler draw.Scaler = draw.NearestNeighbor
	if shrinksALot {
		scaler = draw.BiLinear
	}
	dst := image.NewRGBA(image.Rectangle{Max: size})
	scaler.Scale(dst, dst.Rect, src, src.Bounds(), draw.Src, nil)
	return dst
}

// turnToFace turns an image that looks to the right. For up and down it must be a square.
func turnToFace(src *image.RGBA, f facing) *image.RGBA {
	if f == faceRight {
		return src
	}
	dst := image.NewRGBA(src.Rect)
	last := src.Rect.Dx() - 1
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			pixel := src.RGBAAt(x, y)
			switch f {
			case faceLeft:
				// This mirrors the figure, because turning it would put it upside down.
				dst.SetRGBA(last-x, y, pixel)
			case faceUp:
				dst.SetRGBA(y, last-x, pixel)
			case faceDown:
				dst.SetRGBA(last-y, x, pixel)
			}
		}
	}
	return dst
}
