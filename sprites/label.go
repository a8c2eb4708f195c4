package sprites

import (
	"image"
	"image/color"
)

// Align places text across its box.
type Align uint8

// The alignments.
const (
	AlignLeft Align = iota
	AlignCentre
	AlignRight
)

// Style is how a label looks. The zero value is small text in the skin's colour.
type Style struct {
	Color color.NRGBA
	// Scale enlarges the text: 2 is twice the size.
	Scale int
	Align Align
	Bold  bool
	// Halo outlines the text, so that it can be read on any background.
	Halo bool
}

// The scales of text that is larger than usual.
const (
	largeText = 2
	hugeText  = 3
)

// scale takes an unset Scale as 1.
func (s Style) scale() int { return max(1, s.Scale) }

// Label draws one line in a box, centred in height and shortened to fit.
func (p Painter) Label(text string, box image.Rectangle, style Style) {
	scale := style.scale()
	if style.Color == (color.NRGBA{}) {
		style.Color = p.Colors.Text
	}
	text = Shorten(text, box.Dx()/scale)

	spareWidth := box.Dx() - TextWidth(text)*scale
	spareHeight := box.Dy() - LineHeight*scale
	at := image.Pt(box.Min.X, box.Min.Y+spareHeight/2)
	switch style.Align {
	case AlignCentre:
		at.X += spareWidth / 2
	case AlignRight:
		at.X += spareWidth
	}

	if style.Halo {
		p.drawHalo(text, at, style)
	}
	p.Text(text, at, scale, style.Color)
	if style.Bold {
		// The font has no bold letters, so the text is drawn again one pixel to the right.
		p.Text(text, at.Add(image.Pt(1, 0)), scale, style.Color)
	}
}

// drawHalo draws copies of a text on every side of it, in the background's colour.
func (p Painter) drawHalo(text string, at image.Point, style Style) {
	scale := style.scale()
	haloColor := Fade(p.Colors.Background, float64(style.Color.A)/opaque)
	// The copies that lie one more pixel to the right are for bold text.
	offsets := [...]image.Point{
		{X: -scale, Y: 0},
		{X: scale + 1, Y: 0},
		{X: 0, Y: -scale},
		{X: 1, Y: -scale},
		{X: 0, Y: scale},
		{X: 1, Y: scale},
	}
	for _, offset := range offsets {
		p.Text(text, at.Add(offset), scale, haloColor)
	}
}

// Paragraph draws wrapped text from the top of a box, and returns the height that it took.
// It leaves out the lines that do not fit.
func (p Painter) Paragraph(text string, box image.Rectangle, style Style) int {
	top := box.Min.Y
	for _, line := range Wrap(text, box.Dx()) {
		if box.Dy() < LineHeight {
			break
		}
		lineBox := CutTop(&box, LineHeight, 0)
		p.Label(line, lineBox, style)
	}
	return box.Min.Y - top
}
