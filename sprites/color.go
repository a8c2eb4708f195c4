package sprites

import (
	"image"
	"image/color"
	"math"
)

// opaque is the alpha of a colour that hides what is behind it.
const opaque = math.MaxUint8

// Plain is the tint that changes nothing: opaque white.
var Plain = color.NRGBA{
	R: math.MaxUint8,
	G: math.MaxUint8,
	B: math.MaxUint8,
	A: opaque,
}

// Fade returns a colour at a share of its opacity, from 0 for invisible to 1 for unchanged.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * clampShare(opacity))
	return c
}

// clampShare brings a number into the range from 0 to 1.
func clampShare(share float64) float64 {
	return min(1, max(0, share))
}

// Tinted returns an image with its colours multiplied by tint.
func Tinted(img *image.RGBA, tint color.NRGBA) *image.RGBA {
	if tint == Plain {
		return img
	}
	// Pix holds red, green, blue and alpha for each pixel in turn. RGBA gives numbers of 16 bits.
	red, green, blue, alpha := tint.RGBA()
	factors := [...]uint32{red, green, blue, alpha}
	tinted := image.NewRGBA(img.Rect)
	for i, value := range img.Pix {
		factor := factors[i%len(factors)]
		tinted.Pix[i] = uint8(uint32(value) * factor / math.MaxUint16)
	}
	return tinted
}
