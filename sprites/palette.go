package sprites

import (
	"image"
	"image/color"
)

// Palette holds a skin's colours. They are the stripes of its palette.png, in this order from the left.
type Palette struct {
	Background, Panel, Line, Text, Dim, Accent, Good, Bad color.NRGBA
	// Seats holds a colour for each player.
	Seats [4]color.NRGBA
}

// readPalette takes each colour from the middle of its stripe, so that the image may have any size.
func readPalette(img *image.RGBA) Palette {
	var p Palette
	stripes := []*color.NRGBA{
		&p.Background, &p.Panel, &p.Line, &p.Text, &p.Dim, &p.Accent, &p.Good, &p.Bad,
		&p.Seats[0], &p.Seats[1], &p.Seats[2], &p.Seats[3],
	}
	y := img.Rect.Dy() / 2
	for i, stripe := range stripes {
		// The middle is i+½ stripes from the left. Counting in half stripes keeps the numbers whole.
		x := (2*i + 1) * img.Rect.Dx() / (2 * len(stripes))
		pixel := img.RGBAAt(x, y)
		*stripe = color.NRGBA{
			R: pixel.R,
			G: pixel.G,
			B: pixel.B,
			A: opaque,
		}
	}
	return p
}
