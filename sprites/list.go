package sprites

import (
	"image"
	"image/color"
)

// List is a Canvas that records what is drawn on it, so that this can be drawn on another canvas later.
type List struct {
	calls []drawCall
}

type callKind uint8

const (
	fillCall callKind = iota
	spriteCall
	textCall
	clipCall
)

// drawCall is one call of a Canvas method. It uses only the fields that the method needs.
type drawCall struct {
	kind  callKind
	color color.NRGBA
	// area is the rectangle of the call. For text it holds only the top left corner.
	area  image.Rectangle
	image *image.RGBA
	text  string
	scale int
}

// Reset forgets what was drawn.
func (l *List) Reset() { l.calls = l.calls[:0] }

// Fill implements Canvas.
func (l *List) Fill(r image.Rectangle, c color.NRGBA) {
	l.calls = append(l.calls, drawCall{
		kind:  fillCall,
		area:  r,
		color: c,
	})
}

// Sprite implements Canvas.
func (l *List) Sprite(img *image.RGBA, r image.Rectangle, tint color.NRGBA) {
	l.calls = append(l.calls, drawCall{
		kind:  spriteCall,
		image: img,
		area:  r,
		color: tint,
	})
}

// Text implements Canvas.
func (l *List) Text(text string, at image.Point, scale int, c color.NRGBA) {
	l.calls = append(l.calls, drawCall{
		kind:  textCall,
		text:  text,
		area:  image.Rectangle{Min: at},
		scale: scale,
		color: c,
	})
}

// Clip implements Canvas.
func (l *List) Clip(r image.Rectangle) {
	l.calls = append(l.calls, drawCall{kind: clipCall, area: r})
}

// Replay draws everything that was recorded on another canvas.
func (l *List) Replay(c Canvas) {
	for i := range l.calls {
		call := &l.calls[i]
		switch call.kind {
		case fillCall:
			c.Fill(call.area, call.color)
		case spriteCall:
			c.Sprite(call.image, call.area, call.color)
		case textCall:
			c.Text(call.text, call.area.Min, call.scale, call.color)
		case clipCall:
			c.Clip(call.area)
		}
	}
}
