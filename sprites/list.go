package sprites

import (
	"image"
	"image/color"
)

// List is the Canvas that notes what is drawn, to draw it on another later.
type List struct {
	strokes []stroke
}

type strokeKind uint8

const (
	fillStroke strokeKind = iota
	spriteStroke
	textStroke
	clipStroke
)

type stroke struct {
	kind  strokeKind
	color color.NRGBA
	area  image.Rectangle
	image *image.RGBA
	text  string
	scale int
}

// Reset forgets what was drawn.
func (l *List) Reset() { l.strokes = l.strokes[:0] }

// Fill implements Canvas.
func (l *List) Fill(r image.Rectangle, c color.NRGBA) {
	l.strokes = append(l.strokes, stroke{kind: fillStroke, area: r, color: c})
}

// Sprite implements Canvas.
func (l *List) Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA) {
	l.strokes = append(l.strokes, stroke{kind: spriteStroke, image: img, area: r, color: tint})
}

// Text implements Canvas.
func (l *List) Text(text string, at image.Point, scale int, c color.NRGBA) {
	l.strokes = append(l.strokes, stroke{kind: textStroke, text: text, area: image.Rectangle{Min: at}, scale: scale, color: c})
}

// Clip implements Canvas.
func (l *List) Clip(r image.Rectangle) {
	l.strokes = append(l.strokes, stroke{kind: clipStroke, area: r})
}

// Replay draws it all on another canvas.
func (l *List) Replay(c Canvas) {
	for i := range l.strokes {
		switch s := &l.strokes[i]; s.kind {
		case fillStroke:
			c.Fill(s.area, s.color)
		case spriteStroke:
			c.Sprite(s.image, s.area, s.color)
		case textStroke:
			c.Text(s.text, s.area.Min, s.scale, s.color)
		case clipStroke:
			c.Clip(s.area)
		}
	}
}
