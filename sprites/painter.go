package sprites

import (
	"image"
	"image/color"
)

// Painter draws a skin's parts on a canvas.
type Painter struct {
	Canvas
	*Skin
	// Calm leaves out particles and other motion that is only for show.
	Calm bool
}

// Within returns a painter that draws only inside an area, whatever is clipped on it. Clip(Everywhere) on p ends that.
func (p Painter) Within(area image.Rectangle) Painter {
	p.Clip(area)
	p.Canvas = confined{p.Canvas, area}
	return p
}

type confined struct {
	Canvas
	area image.Rectangle
}

func (c confined) Clip(r image.Rectangle) { c.Canvas.Clip(r.Intersect(c.area)) }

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
	Scale int
	Align Align
	Bold  bool
	// Halo rims the text so that it reads on any ground.
	Halo bool
}

// Label draws one line in a box, centred in height and shortened to fit.
func (p Painter) Label(text string, box image.Rectangle, style Style) {
	scale := max(1, style.Scale)
	if style.Color == (color.NRGBA{}) {
		style.Color = p.Colors.Text
	}
	text = Shorten(text, box.Dx()/scale)
	spare := box.Dx() - TextWidth(text)*scale
	at := image.Pt(box.Min.X+spare*int(style.Align)/2, box.Min.Y+(box.Dy()-LineHeight*scale)/2)
	if style.Halo {
		rim := Fade(p.Colors.Background, float64(style.Color.A)/255)
		for _, offset := range [...]image.Point{{-scale, 0}, {scale + 1, 0}, {0, -scale}, {1, -scale}, {0, scale}, {1, scale}} {
			p.Text(text, at.Add(offset), scale, rim)
		}
	}
	p.Text(text, at, scale, style.Color)
	if style.Bold {
		p.Text(text, at.Add(image.Pt(1, 0)), scale, style.Color)
	}
}

// Paragraph draws wrapped text from the top of a box, and returns the height that it took.
func (p Painter) Paragraph(text string, box image.Rectangle, style Style) int {
	top := box.Min.Y
	for _, line := range Wrap(text, box.Dx()) {
		if box.Dy() < LineHeight {
			break
		}
		p.Label(line, CutTop(&box, LineHeight, 0), style)
	}
	return box.Min.Y - top
}

// Frame draws a rectangle's edge, with its corners cut.
func (p Painter) Frame(r image.Rectangle, thickness int, c color.NRGBA) {
	t := thickness
	p.Fill(Box(r.Min.X+t, r.Min.Y, r.Dx()-2*t, t), c)
	p.Fill(Box(r.Min.X+t, r.Max.Y-t, r.Dx()-2*t, t), c)
	p.Fill(Box(r.Min.X, r.Min.Y+t, t, r.Dy()-2*t), c)
	p.Fill(Box(r.Max.X-t, r.Min.Y+t, t, r.Dy()-2*t), c)
}

// Panel draws a raised box with an edge of a colour.
func (p Painter) Panel(r image.Rectangle, edge color.NRGBA) {
	p.Fill(r.Inset(2), p.Colors.Panel)
	p.Frame(r, 2, edge)
}

// Bar draws a gauge that is filled to a share.
func (p Painter) Bar(r image.Rectangle, share float64, c color.NRGBA) {
	p.Fill(r, p.Colors.Line)
	p.Fill(Box(r.Min.X, r.Min.Y, int(float64(r.Dx())*min(1, max(0, share))+0.5), r.Dy()), c)
}

// Icon draws one of the skin's images into a rectangle.
func (p Painter) Icon(name string, r image.Rectangle, tint color.NRGBA) {
	if !r.Empty() {
		p.Sprite(p.sprite(name, r.Size(), 0), r, tint)
	}
}
